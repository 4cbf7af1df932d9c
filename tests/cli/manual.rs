//! Runs each `console` block of the manual, and compares what it prints with what the page shows.

use std::{env, fs, path::Path, process::Command};

use assert_cmd::cargo::cargo_bin;

/// The code blocks of a page that are in `language`.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |part| part.strip_prefix(language)?.strip_prefix('\n'))
}

/// Each `$ command` of a page, and the lines under it.
fn sessions(page: &str) -> Vec<(&str, &str)> {
    let commands = blocks(page, "console").flat_map(|block| {
        let starts: Vec<usize> = block
            .match_indices("$ ")
            .map(|(at, _)| at)
            .filter(|&at| at == 0 || block[..at].ends_with('\n'))
            .collect();
        let ends: Vec<usize> = starts.iter().skip(1).copied().chain([block.len()]).collect();
        starts.into_iter().zip(ends).map(|(start, end)| &block[start + 2..end])
    });
    commands.filter_map(|command| command.split_once('\n')).collect()
}

#[test]
fn the_manuals_commands_print_what_it_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let tools = cargo_bin!("gridlapse").parent().unwrap().display();
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for path in pages.chain([root.join("README.md")]).filter(|path| path.is_file()) {
        let (page, folder) = (fs::read_to_string(&path).unwrap(), tempfile::tempdir().unwrap());
        // The hunt in the manual is after the Python program printed above it.
        if let Some(program) = blocks(&page, "python").next() {
            fs::write(folder.path().join("mine.py"), program).unwrap();
        }
        for (command, shown) in sessions(&page) {
            if command.contains("python3") && Command::new("python3").arg("-V").output().is_err() {
                eprintln!("Skipped, for lack of Python: {command}");
                continue;
            }
            // Showing a file that is not there yet is how a page provides it.
            let file = command.strip_prefix("cat ").map(|name| folder.path().join(name));
            if let Some(file) = file.filter(|file| !file.exists()) {
                fs::write(file, shown).unwrap();
                continue;
            }
            let output = Command::new("sh")
                .args(["-c", &format!("exec 2>&1; {command}")])
                .envs([
                    ("LC_ALL", "C"),
                    ("PATH", &format!("{tools}:{}", env::var("PATH").unwrap())),
                ])
                .current_dir(&folder)
                .output();
            assert_eq!(
                String::from_utf8_lossy(&output.unwrap().stdout),
                shown,
                "{}: {command}",
                path.display()
            );
            checked += 1;
        }
    }
    assert!(checked >= 5);
}
