//! The labels of the page's "Check my answer" panel.

catalogue! {
    PRINTS = "panel.check-prints", "Check my prints", "내 중간 출력 확인";
    MISTAKES = "panel.mistakes", "Common mistakes", "흔한 실수";
    ANSWER_TAB = "panel.answer-tab", "Answer", "답";
    PRINTS_TAB = "panel.prints-tab", "Prints", "중간 출력";
    MISTAKES_TAB = "panel.mistakes-tab", "Mistakes", "실수";
    MY_OUTPUT = "panel.my-output", "What your program printed for this input", "이 입력에 대한 내 프로그램의 출력";
    ANY_VALID = "panel.any-valid", "Accept any valid map, as Code Jam did", "Code Jam처럼 조건에 맞는 지도면 모두 인정";
    COMPARING = "panel.comparing", "Trying the known mistakes…", "알려진 실수와 비교하는 중…";
    RIGHT = "panel.right-one", "Right", "올바른 결과";
    YOURS = "panel.yours", "Yours", "내 결과";
    MISTAKEN = "panel.mistaken", "With the mistake", "실수한 경우";
    PLAY_BESIDE = "panel.play-beside", "Play it beside the right run", "올바른 실행과 나란히 재생";
    LOAD_TRAP = "panel.load-trap", "Load its trap", "반례 열기";
    PARTING = "panel.parting", "They part here:", "갈라지는 곳:";
    BOTH_RUNS = "panel.both-runs", "Both runs", "두 실행";
    SAME_RUN = "panel.same-run", "On this case it has no run of its own to show.", "이 케이스에서는 따로 보여 줄 실행이 없습니다.";
    MY_PRINTS = "panel.my-prints", "What your program printed along the way", "내 프로그램이 중간에 찍은 내용";
    HOLDS = "panel.holds", "It holds", "내용";
    GRIDS = "panel.grids", "The grid at each step", "단계별 격자";
    COUNTED_FROM = "panel.counted-from", "Counted from", "시작 값";
    NEVER_IS = "panel.never-is", "Never is", "닿지 않는 칸";
    HUGE = "panel.huge", "A huge number", "아주 큰 수";
    DETECT = "panel.detect", "Detect", "자동";
}
