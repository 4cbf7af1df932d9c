//! The gallery's titles, and what each of its maps teaches.

catalogue! {
    STATEMENT = "gallery.statement", "The statement's map", "문제의 예제";
    STATEMENT_LESSON = "gallery.statement-lesson",
        "Five walls go, and only the last one shortens the path, from 17 to 15.",
        "벽 다섯 개가 사라지지만 경로는 마지막 벽에서만 17에서 15로 줄어듭니다.";
    SPIRAL = "gallery.spiral", "Unwinding a spiral", "소용돌이 풀기";
    SPIRAL_LESSON = "gallery.spiral-lesson",
        "A removal can free a wall above or left of it, so one sweep is not enough.",
        "벽을 제거하면 위나 왼쪽의 벽이 제거 가능해지기도 하므로 한 번 훑어서는 안 됩니다.";
    PARITY = "gallery.parity", "Odd one out", "홀짝이 다른 D";
    PARITY_LESSON = "gallery.parity-lesson",
        "The path shrinks by 2 at a time: 24 and 26 are possible, 25 never is.",
        "경로는 2씩 줄어듭니다. 24와 26은 되지만 25는 될 수 없습니다.";
    STRAIGHT = "gallery.straight", "Maze to straight line", "미로에서 직선으로";
    STRAIGHT_LESSON = "gallery.straight-lesson",
        "No path beats the Manhattan distance, and the procedure always gets down to it.",
        "경로는 맨해튼 거리보다 짧아질 수 없고, 계속 제거하면 반드시 그 거리에 이릅니다.";
    TIE = "gallery.tie", "A tie goes to the fire", "동시에 도착하면";
    TIE_LESSON = "gallery.tie-lesson",
        "The fire and the person would reach the near exit in the same second, so only the far one will do.",
        "가까운 출구에는 불과 같은 초에 닿으므로 먼 출구로 나가야 합니다.";
    CHASE = "gallery.chase", "One step ahead", "한 걸음 차이";
    CHASE_LESSON = "gallery.chase-lesson",
        "Leaving a cell in the second it catches fire is safe. Written with J and F, as in BOJ 4179.",
        "불이 붙는 순간에 그 칸을 떠나는 것은 괜찮습니다. BOJ 4179처럼 J와 F로 적었습니다.";
    SEALED = "gallery.sealed", "Fire behind walls", "벽에 갇힌 불";
    SEALED_LESSON = "gallery.sealed-lesson",
        "The route never burns. Store \"never\" as 0 and you cannot take a step.",
        "탈출 경로에는 불이 오지 않습니다. 이것을 0으로 저장하면 한 걸음도 못 갑니다.";
    RING = "gallery.ring", "Four fires", "네 곳의 불";
    RING_LESSON = "gallery.ring-lesson",
        "All fires spread at once. Any one of these four alone leaves a way out.",
        "모든 불은 동시에 번집니다. 넷 중 하나뿐이라면 탈출할 수 있습니다.";
    SHORES = "gallery.shores", "Two shores", "마주 보는 물가";
    SHORES_LESSON = "gallery.shores-lesson",
        "Ice melts from both sides, so 9 cells of it last 5 days.",
        "빙판은 양쪽에서 녹으므로 9칸이 5일 만에 사라집니다.";
    PONDS = "gallery.ponds", "Stepping ponds", "연못 징검다리";
    PONDS_LESSON = "gallery.ponds-lesson",
        "Every pond melts its ice, swan or no swan, so the long way round opens first.",
        "백조가 없는 연못도 빙판을 녹이므로 돌아가는 길이 먼저 열립니다.";
    FROZEN = "gallery.frozen", "Frozen in", "꽁꽁 언 호수";
    FROZEN_LESSON = "gallery.frozen-lesson",
        "A swan's own cell is water. Here there is no other.",
        "백조가 있는 칸도 물입니다. 이 호수에 다른 물은 없습니다.";
    RIVER = "gallery.river", "Day zero", "0일 만에";
    RIVER_LESSON = "gallery.river-lesson",
        "Swimming takes no time, however far, so the answer can be 0.",
        "헤엄치는 데는 시간이 걸리지 않으므로 답이 0일 수도 있습니다.";
}
