//! What only the command line says.

catalogue! {
    CANNOT_READ = "cli.cannot-read", "Cannot read {file}: {reason}", "{file} 파일을 읽을 수 없습니다: {reason}";
    CANNOT_PRINT = "cli.cannot-print", "Cannot write the output: {reason}", "출력을 쓸 수 없습니다: {reason}";
    PAST_THE_END = "cli.past-the-end",
        "--at {at} is past the end: this case's last map is at {last}.",
        "--at {at}: 이 케이스의 마지막 지도는 {last}번입니다.";
    CANNOT_SAVE = "cli.cannot-save", "Cannot write {file}: {reason}", "{file} 파일을 쓸 수 없습니다: {reason}";
    PICTURE_KIND = "cli.picture-kind",
        "Cannot tell what to write to {file}: its name must end in .png or .gif.",
        "{file}: 파일 이름은 .png 또는 .gif로 끝나야 합니다.";
    NO_SUCH_STEP = "cli.no-such-step",
        "--step {step} is past the end: this case's last step is {last}.",
        "--step {step}: 이 케이스의 마지막 단계는 {last}번입니다.";
    BAD_PICTURE_SIZE = "cli.bad-picture-size",
        "give pixels, as in 800 or 800x600",
        "800 또는 800x600처럼 픽셀 수를 적으세요";
    BAD_PICTURE_SCALE = "cli.bad-picture-scale",
        "give a number above 0 and at most {most}",
        "0보다 크고 {most} 이하인 수를 적으세요";
}
