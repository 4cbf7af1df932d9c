//! One run of the person's program. It has a process group of its own, which is killed whole
//! however the run ends, and each of its pipes has a thread, so that none can block the others.

use std::{
    ffi::OsString,
    fs,
    io::{self, Read, Write},
    process::{ExitStatus, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{CommandWrap, ProcessGroup};

/// How much of the end of standard error is kept.
const ERRORS_KEPT: usize = 1 << 16;
/// The most memory that a program may take, in GiB: several times any judge's limit. A search that
/// queues cells again and again would otherwise fill the machine before its time ran out.
pub const MOST_MEMORY: u64 = 2;
/// How long the pipes of a dead program may stay open, held by a child that left its group.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    /// It printed more than was allowed.
    Flooded,
    /// It took more than [`MOST_MEMORY`].
    Swollen,
    /// It was told to stop.
    Stopped,
}

pub struct Ran {
    pub ending: Ending,
    pub took: Duration,
    pub output: String,
    pub errors: String,
}

/// Sends what comes from `pipe` as it arrives, so that nothing waits for the pipe to close.
fn listen(mut pipe: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    receiver
}

/// Whether `process` holds too much memory, where the system has a `/proc` to say so.
fn is_swollen(process: u32) -> bool {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
    resident.is_some_and(|size| size.trim().parse().is_ok_and(|kib: u64| kib > MOST_MEMORY << 20))
}

/// Runs `command` on `input` until it exits, prints more than `most` bytes, or has run for a time
/// at which it `must_stop`.
pub fn run(
    command: &[OsString],
    input: String,
    most: usize,
    must_stop: impl Fn(Duration) -> bool,
) -> io::Result<Ran> {
    let mut child = CommandWrap::with_new(&command[0], |program| {
        program.args(&command[1..]).stdin(Stdio::piped());
        program.stdout(Stdio::piped()).stderr(Stdio::piped());
    })
    .wrap(ProcessGroup::leader())
    .spawn()?;
    let started = Instant::now();
    let (Some(mut stdin), Some(stdout), Some(stderr)) =
        (child.stdin().take(), child.stdout().take(), child.stderr().take())
    else {
        unreachable!("all three were piped");
    };
    // A program that does not read makes this fail when it dies, which is its own affair.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let pipes = [listen(stdout), listen(stderr)];

    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let mut gather = |patience: Duration| {
        let deadline = Instant::now() + patience;
        let next = |pipe: usize| {
            pipes[pipe].recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
        };
        errors.extend(pipes[1].try_iter().take(64).flatten());
        while let Some(bytes) = next(0).filter(|_| output.len() <= most) {
            output.extend(bytes);
        }
        while let Some(bytes) = next(1) {
            errors.drain(..errors.len().saturating_sub(ERRORS_KEPT));
            errors.extend(bytes);
        }
        errors.drain(..errors.len().saturating_sub(ERRORS_KEPT));
        output.len() > most
    };
    let ending = loop {
        let is_flood = gather(Duration::from_millis(5));
        match child.try_wait() {
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Ok(None) if is_flood => break Ok(Ending::Flooded),
            Ok(None) if is_swollen(child.id()) => break Ok(Ending::Swollen),
            Ok(None) if must_stop(started.elapsed()) => break Ok(Ending::Stopped),
            Ok(None) => thread::sleep(Duration::from_micros(200)),
            Err(error) => break Err(error),
        }
    };
    let took = started.elapsed();
    // This fails only if the whole group is gone already.
    _ = child.kill();
    let ending = if gather(LINGER) { Ending::Flooded } else { ending? };
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Ran { ending, took, output: text(&output), errors: text(&errors) })
}
