//! What only the command line says.

catalogue! {
    CANNOT_READ = "cli.cannot-read", "Cannot read {file}: {reason}", "{file} 파일을 읽을 수 없습니다: {reason}";
    CANNOT_PRINT = "cli.cannot-print", "Cannot write the output: {reason}", "출력을 쓸 수 없습니다: {reason}";
    PAST_THE_END = "cli.past-the-end",
        "--at {at} is past the end: this case's last map is at {last}.",
        "--at {at}: 이 케이스의 마지막 지도는 {last}번입니다.";
}
