//! The labels of the page's tools, which are left out of its first load.

catalogue! {
    TRAPS = "page.traps", "Traps for common mistakes", "흔한 실수를 드러내는 입력";
    PUZZLE = "page.puzzle", "Puzzle", "문제";
    KIND = "page.kind", "Kind", "종류";
    ROWS = "page.rows", "Rows", "행";
    COLS = "page.cols", "Columns", "열";
    SEED = "page.seed", "Seed", "시드";
    ANOTHER = "page.another", "Make one", "새로 만들기";
    LARGEST = "page.largest", "Judge's size", "최대 크기";
    SAME = "page.same", "The same from a terminal:", "터미널에서 똑같이 만들기:";
    BRUSH = "page.brush", "Brush", "붓";
    DRAW_HINT = "page.draw-hint",
        "Drag to paint or to move a piece. Shift-drag or two fingers pan.",
        "끌어서 칠하거나 말을 옮깁니다. Shift나 두 손가락으로 화면을 옮깁니다.";
    LINK = "page.link", "Link", "링크";
    COPY_LINK = "page.copy-link", "Copy link", "링크 복사";
    LINK_HINT = "page.link-hint",
        "It holds the input, the case and the step. No server sees them.",
        "입력과 케이스, 단계가 링크에 담깁니다. 서버에는 보내지 않습니다.";
    ONE_CASE = "page.one-case",
        "The whole input is too long for a link, so this one holds the current case.",
        "입력 전체는 너무 길어 지금 케이스만 담았습니다.";
    SAVE_INPUT = "page.save-input", "Save as a file", "파일로 저장";
    EMBED = "page.embed", "Embed", "퍼가기";
    EMBED_CODE = "page.embed-code", "HTML code", "HTML 코드";
    COPY_CODE = "page.copy-code", "Copy code", "코드 복사";
    EMBED_HINT = "page.embed-hint",
        "A compact player of this case, for a blog post.",
        "이 케이스를 블로그 글에 작은 재생기로 넣습니다.";

    SAVE_PNG = "page.save-png", "This frame as PNG", "지금 장면을 PNG로";
    SAVE_GIF = "page.save-gif", "The run as GIF", "전체 과정을 GIF로";
    CANCEL = "page.cancel", "Cancel", "취소";
    PICTURES_HINT = "page.pictures-hint",
        "Both show the whole map. A long run is sampled.",
        "둘 다 지도 전체를 담습니다. 긴 과정은 일부 단계만 골라 담습니다.";

    KEYS_PLAY = "page.keys-play", "Play or pause", "재생, 일시 정지";
    KEYS_STEP = "page.keys-step", "Step back, forward", "이전, 다음 단계";
    KEYS_CLICKER = "page.keys-clicker", "The same, as a clicker sends it", "위와 같음(프레젠터)";
    KEYS_ENDS = "page.keys-ends", "First, last step", "처음, 마지막 단계";
    KEYS_LEAP = "page.keys-leap", "Previous, next key step", "이전, 다음 주요 단계";
    KEYS_CASE = "page.keys-case", "Previous, next case", "이전, 다음 케이스";
    KEYS_ZOOM = "page.keys-zoom", "Zoom in, out, fit", "확대, 축소, 맞추기";
    KEYS_CELL = "page.keys-cell",
        "On the grid: move the cursor (Shift: by 10)",
        "격자에서 커서 이동(Shift: 10칸)";
    KEYS_PAINT = "page.keys-paint", "While drawing: choose a brush, paint", "그릴 때 붓 고르기, 칠하기";
    KEYS_UNDO = "page.keys-undo", "Undo, redo", "실행 취소, 다시 실행";
    HELP_CELLS = "page.help-cells",
        "Cells are written (row, column), from 0 at the top left. Lines and cases count from 1.",
        "칸은 (행, 열)로 쓰며 왼쪽 위가 (0, 0)입니다. 줄과 케이스는 1부터 셉니다.";
}
