//! The page's own labels. The page fills in `{name}`; it has no `{name|one|many}`.

catalogue! {
    TAGLINE = "page.tagline",
        "Paste a grid. Watch what happens, and why.",
        "격자를 붙여 넣고, 무슨 일이 왜 일어나는지 보세요.";
    EXAMPLES = "page.examples", "Examples", "예제";
    GENERATE = "page.generate", "Generate", "생성";
    SHARE = "page.share", "Share", "공유";
    LANGUAGE = "page.language", "한국어", "English";
    THEME = "page.theme", "Light or dark", "밝게 또는 어둡게";
    HELP = "page.help", "Keys and help", "단축키와 도움말";
    CLOSE = "page.close", "Close", "닫기";

    MAP = "page.map", "Map", "지도";
    UNDO = "page.undo", "Undo", "실행 취소";
    REDO = "page.redo", "Redo", "다시 실행";
    OPEN = "page.open", "Open file", "파일 열기";
    EMPTY = "page.empty",
        "Paste, type or drop the problem's input here.",
        "문제의 입력을 붙여 넣거나 파일을 끌어다 놓으세요.";
    TO_TEXT = "page.to-text", "Paste your own input ↓", "내 입력 붙여 넣기 ↓";
    EXCERPT =  "page.excerpt",
        "Lines {first}–{last} of a long text ({size} MB). All of it is used.",
        "긴 입력({size} MB)의 {first}–{last}번째 줄만 보입니다. 풀이에는 전체를 씁니다.";
    SKIPPED = "page.skipped", "Skipped lines: {lines}", "건너뛴 줄: {lines}";
    PLACE = "page.place", "Line {line}, column {column}", "{line}번째 줄 {column}번째 글자";
    UNREADABLE = "page.unreadable", "The file could not be read.", "파일을 읽지 못했습니다.";
    REPLACED = "page.replaced", "Your own text is kept.", "쓰던 입력은 보관했습니다.";
    BRING_BACK = "page.bring-back", "Bring it back", "되돌리기";
    NOT_SAVED = "page.not-saved",
        "This browser will not keep the text after a reload.",
        "이 브라우저에서는 새로 고치면 입력이 사라집니다.";
    NOT_LOADED = "page.not-loaded",
        "That tool could not be fetched. Reload the page.",
        "도구를 받지 못했습니다. 페이지를 새로 고치세요.";
    RESTARTED = "page.restarted",
        "The solver stopped and was restarted. Your text is kept.",
        "풀이기가 멈춰서 다시 시작했습니다. 입력은 그대로입니다.";
    GAVE_UP = "page.gave-up",
        "The solver stopped again on this text, which is kept. It may need too much memory.",
        "이 입력에서 풀이기가 또 멈췄습니다. 메모리가 부족할 수 있습니다. 입력은 그대로입니다.";

    CASES = "page.cases", "Cases", "케이스";
    CASE_NUMBER = "page.case-number", "Go to case", "케이스 번호";
    CASE_OF = "page.case-of", "Case {number} of {count}", "케이스 {number} / {count}";
    PROGRESS = "page.progress", "Cases solved", "푼 케이스";
    SOLVED = "page.solved", "Solved {solved} of {count}…", "{count}개 중 {solved}개 완료…";
    ERROR = "page.error", "error", "오류";
    ANSWER = "page.answer", "Answer", "답";
    SOLVING = "page.solving", "Solving…", "푸는 중…";
    NO_ANSWER = "page.no-answer", "None yet", "아직 없음";
    USE_TARGET = "page.use-target", "Use {name} = {value}", "{name} = {value} 적용";
    CHECK = "page.check", "Check my answer", "내 답 확인";
    OUTPUT = "page.output", "Output", "출력";
    NO_OUTPUT = "page.no-output", "There is output once the input is right.", "입력이 올바르면 출력이 나옵니다.";
    COPY_OUTPUT = "page.copy-output", "Copy output", "출력 복사";
    SAVE_OUTPUT = "page.save-output", "Save output", "출력 저장";
    COPY_CASE = "page.copy-case", "Copy this case as clean input", "이 케이스를 채점 입력 형식으로 복사";
    COPIED = "page.copied", "Copied.", "복사했습니다.";

    PICTURE = "page.picture",
        "The grid. Arrow keys move from cell to cell.",
        "격자 그림. 화살표 키로 칸을 옮깁니다.";
    DRAW = "page.draw", "Draw", "그리기";
    FOLLOW = "page.follow", "Follow", "따라가기";
    ZOOM_IN = "page.zoom-in", "Zoom in", "확대";
    ZOOM_OUT = "page.zoom-out", "Zoom out", "축소";
    FIT = "page.fit", "Fit", "화면에 맞추기";
    PICTURES = "page.pictures", "Save as PNG or GIF", "PNG나 GIF로 저장";
    PRESENT = "page.present", "Full screen", "전체 화면";
    FULL = "page.full", "Open in gridlapse", "gridlapse에서 열기";
    STEP = "page.step", "Step", "단계";
    TIMELINE = "page.timeline", "Timeline", "타임라인";
    PLAY = "page.play", "Play", "재생";
    PAUSE = "page.pause", "Pause", "일시 정지";
    FORWARD = "page.forward", "Step forward", "다음 단계";
    BACK = "page.back", "Step back", "이전 단계";
    FIRST = "page.first", "First", "처음";
    LAST = "page.last", "Last", "마지막";
    LEAP_FORWARD = "page.leap-forward", "Next {what}", "다음 {what}";
    LEAP_BACK = "page.leap-back", "Previous {what}", "이전 {what}";
    SPEED = "page.speed", "Speed", "속도";
    RATE = "page.rate", "{count} steps/s", "초당 {count}단계";
    STALE = "page.stale",
        "The text cannot be drawn, so this is the last good picture.",
        "지금 입력은 그릴 수 없어 마지막 그림을 보여 줍니다.";
    BROKEN = "page.broken",
        "This map breaks a rule, so it has no steps.",
        "규칙에 어긋난 지도여서 진행할 수 없습니다.";

    RULES = "page.rules", "Rules", "규칙";
    LAYERS = "page.layers", "BFS after each removal", "제거할 때마다 BFS 보기";
    LAYER = "page.layer", "BFS layer", "BFS 깊이";
    CELL = "page.cell", "Cell", "칸";
    CELL_AT = "page.cell-at", "Cell ({row}, {col})", "칸 ({row}, {col})";
    COORDINATES = "page.coordinates", "(row, column) from 0", "(행, 열), 0부터";
    POINT = "page.point",
        "Point at any cell for its story. Click to keep it here.",
        "칸을 가리키면 설명이 나오고, 누르면 고정됩니다.";
    UNPIN = "page.unpin", "Let go of this cell", "고정 풀기";
    JUMP =  "page.jump", "Show", "보기";
    ONE_TABLE = "page.one-table", "Numbers in cells: {first}", "칸의 숫자: {first}";
    TWO_TABLES = "page.two-tables",
        "Upper numbers: {first}. Lower: {second}.",
        "위 숫자: {first}, 아래 숫자: {second}";
}
