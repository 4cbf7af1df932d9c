//! The kinds of generated map, and why one cannot be made.

catalogue! {
    MAZE = "generate.maze", "Maze", "미로";
    ROOMS = "generate.rooms", "Rooms", "방";
    SPIRAL = "generate.spiral", "Spiral", "나선";
    NOISE = "generate.noise", "Noise", "노이즈";
    CAVES = "generate.caves", "Caves", "동굴";
    HALL = "generate.hall", "Hall", "강당";
    PONDS = "generate.ponds", "Ponds", "웅덩이";
    FROZEN = "generate.frozen", "Frozen solid", "꽁꽁 언 호수";
    NO_SUCH_KIND = "generate.no-such-kind",
        "There is no kind '{name}'. The kinds are {known}.",
        "'{name}' 종류는 없습니다. 쓸 수 있는 이름: {known}";
    TOO_LARGE = "generate.too-large",
        "{rows}×{cols} is larger than the judge's {most_rows}×{most_cols}.",
        "{rows}×{cols} 지도는 문제의 제한({most_rows}×{most_cols})보다 큽니다.";
    TOO_SMALL = "generate.too-small",
        "A {rows}×{cols} map has no room for this puzzle's pieces. Make it larger.",
        "{rows}×{cols} 지도에는 필요한 기호를 놓을 자리가 없습니다. 크기를 늘리세요.";
}
