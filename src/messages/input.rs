//! What is wrong with a text, and what to know about one that was accepted.

catalogue! {
    ERROR = "input.error", "error", "오류";
    NOTE = "input.note", "note", "참고";
    HELP = "input.help", "help", "도움말";
    PLACE = "input.place", "line {line}, column {column}", "{line}번째 줄, {column}번째 글자";
    READ_AS = "input.read-as", "Read as: {description}", "읽은 내용: {description}";
    SKIPPED = "input.skipped", "{read}; lines skipped: {lines}", "{read}; 건너뛴 줄: {lines}";
    NO_MAP = "input.no-map", "No map was found in this text.", "이 글에서 지도를 찾지 못했습니다.";
    NO_MAP_CURE = "input.no-map-cure",
        "Give the problem's input, for example: {example}",
        "문제의 입력을 넣어 주세요. 예: {example}";
    TOO_LONG = "input.too-long",
        "The input is longer than the limit of {most} MiB.",
        "입력이 한도인 {most} MiB를 넘습니다.";
    TOO_MANY_CASES = "input.too-many-cases",
        "The input has more than the limit of {most} cases.",
        "케이스 수가 한도인 {most}개를 넘습니다.";
    SPLIT_CURE = "input.split-cure", "Split it into several inputs.", "입력을 여러 개로 나누세요.";
    TOO_LARGE = "input.too-large",
        "This map is larger than the limit of {most} cells.",
        "지도가 한도인 {most}칸을 넘습니다.";
    EMPTY = "input.empty",
        "A map has at least one row and one column.",
        "지도의 행과 열은 각각 1 이상이어야 합니다.";
    HUGE_NUMBER = "input.huge-number",
        "This number is larger than the limit of {most}.",
        "이 수는 한도({most})를 넘습니다.";
    SIZE_CURE = "input.size-cure", "Check the size line.", "크기를 적은 줄을 확인하세요.";
    STRAY = "input.stray",
        "'{found}' is not a map symbol. The symbols are {symbols}",
        "'{found}' 문자는 지도 기호가 아닙니다. 쓸 수 있는 기호: {symbols}";
    STRAY_CURE = "input.stray-cure",
        "Replace it. If this line is not a row, set it apart with an empty line.",
        "올바른 기호로 바꾸세요. 지도의 행이 아니라면 빈 줄로 띄우세요.";
    ROW_WIDTH = "input.row-width",
        "This row has {found} {found|cell|cells}, but the map is {wanted} wide.",
        "이 행은 {found}칸인데 지도의 너비는 {wanted}칸입니다.";
    ROW_WIDTH_CURE = "input.row-width-cure",
        "Make every row {wanted} wide.",
        "모든 행을 {wanted}칸으로 맞추세요.";
    ROW_COUNT = "input.row-count",
        "The size line promises {wanted} {wanted|row|rows}, but {found} {found|follows|follow}.",
        "크기 줄에는 행이 {wanted}개라고 되어 있는데 실제로는 {found}개입니다.";
    ROW_COUNT_CURE = "input.row-count-cure",
        "Add or remove rows, or correct the size line.",
        "행을 더하거나 지우세요. 아니면 크기 줄을 고치세요.";
    CASE_COUNT = "input.case-count",
        "The count promises {wanted} {wanted|case|cases}, but {found} {found|follows|follow}.",
        "테스트 케이스가 {wanted}개라고 되어 있는데 실제로는 {found}개입니다.";
    CASE_COUNT_CURE = "input.case-count-cure",
        "Add or remove cases, or change the count to {found}.",
        "케이스를 더하거나 지우세요. 아니면 개수를 {found}개로 고치세요.";
    NEEDLESS_COUNT = "input.needless-count",
        "This was read as the number of cases, but {dialect} input has none.",
        "이 수를 케이스 개수로 읽었지만 {dialect} 입력에는 케이스 개수가 없습니다.";
    NEEDLESS_COUNT_CURE = "input.needless-count-cure",
        "Remove it before you give this input to your own program.",
        "내 프로그램에 넣을 때는 이 수를 지우세요.";
    WIDTH_FIRST = "input.width-first",
        "The size is swapped: {dialect} gives the width first, so this should be \"{cols} {rows}\".",
        "크기의 순서가 바뀌었습니다. {dialect}에서는 너비가 먼저이므로 \"{cols} {rows}\" 순서가 맞습니다.";
    HEIGHT_FIRST = "input.height-first",
        "The size is swapped: {dialect} gives the height first, so this should be \"{rows} {cols}\".",
        "크기의 순서가 바뀌었습니다. {dialect}에서는 높이가 먼저이므로 \"{rows} {cols}\" 순서가 맞습니다.";
    SWAPPED_CURE = "input.swapped-cure",
        "The map was read as drawn, but your own program will read it the other way.",
        "여기서는 그려진 대로 읽었지만 내 프로그램은 반대로 읽게 됩니다.";
    OTHER_PUZZLE = "input.other-puzzle",
        "This map is of {found}, but the text starts with a map of {first}.",
        "이 지도는 {found} 문제의 것인데 앞의 지도는 {first} 문제의 것입니다.";
    OTHER_PUZZLE_CURE = "input.other-puzzle-cure",
        "Give each puzzle's maps as an input of their own.",
        "문제마다 따로 입력하세요.";
    ROW_OR_NOT = "input.ambiguous-row",
        "Ambiguous: this line may be a row of the map beside it, which is {cols} wide, or no part of it.",
        "두 가지로 읽힙니다. 이 줄은 이웃한 너비 {cols}칸 지도의 행일 수도, 지도와 상관없는 줄일 수도 있습니다.";
    CELL_OR_MARK = "input.ambiguous-mark",
        "Ambiguous: each first '{mark}' may be a cell of a map {cols} wide, or a comment mark before a map {fewer} wide.",
        "두 가지로 읽힙니다. 맨 앞의 '{mark}' 기호는 너비 {cols}칸 지도의 칸일 수도, 너비 {fewer}칸 지도 앞의 주석 기호일 수도 있습니다.";
    ROW_OR_COLUMN = "input.ambiguous-list",
        "Ambiguous: this list may be one row of {cols} cells, or {cols} rows of one.",
        "두 가지로 읽힙니다. 이 목록은 {cols}칸짜리 행 하나일 수도, 한 칸짜리 행 {cols}개일 수도 있습니다.";
    EDIT_SIZE = "edit.size",
        "A map must have from {least} to {most} cells.",
        "지도는 {least}칸 이상 {most}칸 이하여야 합니다.";
    EDIT_FORM = "edit.form",
        "This change cannot be written in the form that the text has.",
        "지금 글의 형식으로는 이 변경을 적을 수 없습니다.";
    EDIT_FORM_CURE = "edit.form-cure",
        "Copy the case as judge input, paste it, and edit that.",
        "케이스를 채점용 입력으로 복사해 붙여 넣은 뒤 고치세요.";
    AMBIGUOUS_CURE = "input.ambiguous-cure",
        "Put a size line above the map.",
        "지도 위에 크기 줄을 넣으세요.";
}
