//! `gridlapse traps`: a smallest input for each known mistake. Standard output has only the inputs,
//! with a blank line between them; what each is for goes to standard error.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use gridlapse::{debug::hunt, say};

use crate::{failure::Outcome, judge::Judge, report::language};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    judge: Judge,
    /// Also write each trap into this folder as NAME.in, with its right output as NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

pub fn run(Arguments { judge, save }: &Arguments) -> Outcome {
    let dialect = judge.dialect()?;
    for (place, mistake) in judge.puzzle.coach.mistakes.iter().enumerate() {
        let trap = hunt::trap(judge.puzzle, mistake);
        let (input, mut output) = (dialect.write(&[trap.question]), Vec::new());
        trap.answer.write(1, &mut output);
        if let Some(folder) = save {
            let file = folder.join(mistake.id);
            fs::create_dir_all(folder)
                .and_then(|()| fs::write(file.with_extension("in"), &input))
                .and_then(|()| fs::write(file.with_extension("out"), &output))
                .map_err(|error| {
                    say!(
                        hunt::NOT_SAVED,
                        file = &*file.to_string_lossy(),
                        reason = error.to_string()
                    )
                })?;
        }
        if place > 0 {
            writeln!(io::stdout())?;
        }
        let title =
            say!(hunt::TRAP, id = mistake.id, title = mistake.title, verdict = trap.answer.verdict);
        _ = writeln!(io::stderr(), "{}", title.word(language()));
        io::stdout().write_all(input.as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}
