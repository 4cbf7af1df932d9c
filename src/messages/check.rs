//! Verdicts on an output, and on what a program printed along the way.

catalogue! {
    CASE = "check.case", "Case {number}", "{number}번 케이스";
    RIGHT = "check.right", "Right.", "맞았습니다.";
    VALID = "check.valid", "Right: not our map, but a valid one.", "맞았습니다. 절차와는 다르지만 조건에 맞는 지도입니다.";
    MISSING = "check.missing", "No answer; expected \"{wanted}\".", "출력이 없습니다. 정답: \"{wanted}\"";
    DIFFERS = "check.differs", "Got \"{found}\"; expected \"{wanted}\".", "출력: \"{found}\", 정답: \"{wanted}\"";
    ROW_COUNT = "check.row-count",
        "The first line is right, but {found} {found|line follows|lines follow} it, not {wanted}.",
        "첫 줄은 맞지만 그 아래에 {wanted}줄이 아닌 {found}줄이 있습니다.";
    ROW_WIDTH = "check.row-width",
        "Row {row} should be {wanted} symbols, but is \"{found}\".",
        "{row}행은 기호 {wanted}개여야 합니다. 출력: \"{found}\"";
    MAP_DIFFERS = "check.map-differs", "The map differs.", "지도가 다릅니다.";
    EXTRA = "check.extra",
        "Line {line} is no answer, and a judge would refuse it: \"{found}\"",
        "{line}번째 줄은 답이 아니어서 오답 처리됩니다: \"{found}\"";
    ALL_RIGHT = "check.all-right",
        "Right: {count} of {count} {count|case|cases}.",
        "케이스 {count}개 모두 맞았습니다.";
    SOME_WRONG = "check.some-wrong",
        "Wrong: {wrong} of {count} {count|case|cases}.",
        "케이스 {count}개 중 {wrong}개가 틀렸습니다.";
    ONLY_EXTRA = "check.only-extra",
        "Wrong: every answer is right, but there is more output.",
        "답은 모두 맞지만 불필요한 출력이 있어 틀렸습니다.";
    CONSISTENT = "check.consistent", "consistent with: {mistake}", "이 실수와 일치: {mistake}";
    NONE_FITS = "check.none-fits", "No known mistake gives this output.", "알려진 실수 중에는 이런 출력을 내는 것이 없습니다.";
    NOT_TRIED = "check.not-tried",
        "The known mistakes were not tried: this input is larger than the judge's.",
        "입력이 문제의 제한보다 커서 알려진 실수와는 비교하지 않았습니다.";

    ROUND = "check.round", "Step {round}", "{round}단계";
    PRINTS = "check.prints", "{when}: prints {verdict}", "{when}: {verdict} 출력";
    HANGS = "check.hangs", "Never ends", "끝나지 않음";

    NO_GRID = "prints.no-grid",
        "No whole grid of {rows} {rows|line|lines} of {cols} was found: {found} {found|line has|lines have} that width.",
        "{cols}칸씩 {rows}줄인 격자로 나누어지지 않습니다. 너비가 맞는 줄은 {found}개입니다.";
    NO_GRID_CURE = "prints.no-grid-cure",
        "Paste what was printed for this case alone, with no padding around the map.",
        "이 케이스의 출력만, 지도 바깥 테두리 없이 붙여 넣으세요.";
    IS_TABLE = "prints.is-table", "This looks like a table of numbers, not a grid.", "격자가 아니라 숫자 표로 보입니다.";
    IS_TABLE_CURE = "prints.is-table-cure", "Choose above what it holds.", "위의 '내용'에서 어떤 표인지 고르세요.";
    PARTS =  "prints.parts",
        "{when}, at {cell}: yours has '{found}', and the right run has '{wanted}'.",
        "{when}, {cell}에서 처음 달라집니다. 내 출력: '{found}', 올바른 값: '{wanted}'";
    NEVER_THERE = "prints.never-there", "{parts} That cell is never reached.", "{parts} (끝까지 닿지 않는 칸)";
    GRIDS_AGREE = "prints.grids-agree",
        "{count} {count|grid agrees|grids agree} with the right run as far as {when}. That run ends at {end}.",
        "격자 {count}개가 {when}까지 올바른 실행과 같습니다. 올바른 실행의 끝은 {end}입니다.";
    GRIDS_GO_ON = "prints.grids-go-on",
        "Your grids agree to the right run's end ({end}), and then go on for {count} more.",
        "올바른 실행의 끝({end})까지는 같지만 격자가 {count}개 더 있습니다.";
    TABLE_AGREES = "prints.table-agrees", "The table agrees with the right run.", "표가 올바른 실행과 같습니다.";
    LAYER = "prints.layer", "{when}, distance {layer}", "{when}, 거리 {layer}";
}
