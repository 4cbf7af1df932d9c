//! What more than one puzzle says.

catalogue! {
    CELLS = "common.cells", "{count} {count|cell|cells}", "{count}칸";
    FRONTIER = "common.frontier",
        "Frontier: {count} {count|cell|cells}",
        "프런티어: {count}칸";
    FLOOR = "common.floor", "Empty", "빈 칸";
    WALL = "common.wall", "Wall", "벽";
    PIECE_MISSING = "rule.piece-missing",
        "The map needs exactly {wanted} '{symbol}' ({name}), but has none.",
        "지도에 '{symbol}'({name}) 기호가 정확히 {wanted}개 있어야 하는데 하나도 없습니다.";
    PIECE_COUNT = "rule.piece-count",
        "The map needs exactly {wanted} '{symbol}' ({name}), but has {found}, at (row, column) {cells}.",
        "지도에 '{symbol}'({name}) 기호가 정확히 {wanted}개 있어야 하는데 {found}개 있습니다. 위치 (행, 열): {cells}";
    PIECE_CURE = "rule.piece-cure",
        "Add or remove '{symbol}' until there {wanted|is|are} {wanted}.",
        "'{symbol}' 기호가 {wanted}개가 되도록 더하거나 지우세요.";
    RECOGNISED = "document.recognised",
        "{puzzle}, {dialect} form, {count} {count|case|cases}",
        "{puzzle}, {dialect} 형식, 케이스 {count}개";
    LARGER_THAN_JUDGE = "document.larger-than-judge",
        "This {rows}×{cols} map is larger than the judge's {most_rows}×{most_cols}. It is solved all the same.",
        "이 지도({rows}×{cols})는 문제의 제한({most_rows}×{most_cols})보다 크지만 그대로 풉니다.";
    MORE_THAN_JUDGE = "document.more-than-judge",
        "The judge sends at most {most} {most|case|cases} in one input; this has {count}. All are solved.",
        "채점기는 한 입력에 케이스를 최대 {most}개 주지만 여기에는 {count}개가 있습니다. 모두 풉니다.";
    TARGET_BEYOND_JUDGE = "document.target-beyond-judge",
        "The judge's {name} is from 1 to {most}; this one is {target}. It is solved all the same.",
        "문제에서 {name}의 범위는 1 이상 {most} 이하인데 여기서는 {target}입니다. 그대로 풉니다.";
    NO_SUCH_CASE = "document.no-such-case",
        "There is no case {number}: the input has {count} {count|case|cases}.",
        "{number}번 케이스는 없습니다. 입력에는 케이스가 {count}개 있습니다.";
    NO_SUCH_PUZZLE = "document.no-such-puzzle",
        "There is no puzzle '{name}'. The puzzles are {known}.",
        "'{name}' 문제는 없습니다. 쓸 수 있는 이름: {known}";
    PICTURE_SIZE = "render.size",
        "A picture cannot be {width}×{height} pixels: the limits are {side} a side and {most} in all.",
        "{width}×{height} 픽셀 그림은 만들 수 없습니다. 한 변은 {side}, 전체는 {most} 픽셀까지입니다.";
}
