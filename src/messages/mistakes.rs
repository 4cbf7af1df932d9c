//! Each puzzle's mistakes with their cures, and what can be wrong with a printed map.

catalogue! {
    SECOND = "fire.second", "Second {round}", "{round}초";
    NEVER_IS_ZERO = "fire.never-is-zero", "\"Never burns\" is stored as 0", "불이 닿지 않는 칸을 0으로 저장";
    NEVER_IS_ZERO_CURE = "fire.never-is-zero-cure",
        "A cell that the fire never reaches then seems to burn from the start. Fill the fire's table with a huge number first.",
        "불이 닿지 않는 칸이 처음부터 불타는 칸처럼 보입니다. 불의 시각 배열을 아주 큰 수로 초기화하세요.";
    PERSON_FIRST = "fire.person-first", "The person moves first", "상근이가 불보다 먼저 이동";
    PERSON_FIRST_CURE = "fire.person-first-cure",
        "A cell cannot be entered in the second that it catches fire. Spread the fire first, or compare the seconds with <, not ≤.",
        "이제 불이 붙으려는 칸으로는 이동할 수 없습니다. 불을 먼저 번지게 하거나 시각을 ≤ 대신 <로 비교하세요.";
    ONE_FIRE = "fire.one-fire", "Only one fire spreads", "불이 하나만 번짐";
    ONE_FIRE_CURE = "fire.one-fire-cure",
        "There may be any number of fires. Put every * in the queue before the search starts.",
        "불은 여러 개일 수 있습니다. 탐색을 시작하기 전에 모든 *를 큐에 넣으세요.";
    EXIT_AFTER_MOVE = "fire.exit-after-move", "The exit is tested only after a move", "이동한 뒤에만 탈출을 확인";
    EXIT_AFTER_MOVE_CURE = "fire.exit-after-move-cure",
        "The person may start on the border. Test each cell as it leaves the queue.",
        "시작 위치가 가장자리일 수 있습니다. 큐에서 꺼낼 때 확인하세요.";
    LAST_STEP = "fire.last-step", "The step off the map is not counted", "밖으로 나가는 1초를 세지 않음";
    LAST_STEP_CURE = "fire.last-step-cure",
        "Leaving a border cell takes a second too. Print its time plus 1.",
        "가장자리에서 밖으로 나가는 데도 1초가 걸립니다. 그 칸의 시각에 1을 더해 출력하세요.";
    SIDES_SWAPPED = "fire.sides-swapped", "Width and height are swapped", "너비와 높이를 바꿔 읽음";
    SIDES_SWAPPED_CURE = "fire.sides-swapped-cure",
        "BOJ 5427 gives the width first; BOJ 4179 and UVa 11624 give the height first.",
        "BOJ 5427은 너비가 먼저, BOJ 4179와 UVa 11624는 높이가 먼저 주어집니다.";

    DAY = "swans.day", "Day {round}", "{round}일째";
    SWAN_IS_DRY = "swans.swan-is-dry", "L is not taken for water", "L을 물로 보지 않음";
    SWAN_IS_DRY_CURE = "swans.swan-is-dry-cure",
        "A swan's cell melts the ice beside it. Put each L in the water's queue too.",
        "백조가 있는 칸도 옆의 빙판을 녹입니다. L도 물의 큐에 넣으세요.";
    HALF_THE_ICE = "swans.half-the-ice", "Half the ice on a path", "경로의 빙판 수를 반으로 나눔";
    HALF_THE_ICE_CURE = "swans.half-the-ice-cure",
        "Water on the way melts ice too. Melt from all the water, day by day.",
        "중간에 있는 물도 빙판을 녹입니다. 모든 물에서 하루씩 녹이세요.";
    MELT_FIRST = "swans.melt-first", "Melting comes before the first try", "만나는지 보기 전에 먼저 녹임";
    MELT_FIRST_CURE = "swans.melt-first-cure",
        "The answer may be 0. Swim first, then melt.",
        "답이 0일 수 있습니다. 먼저 헤엄치고 그다음에 녹이세요.";
    SLOW_SWANS = "swans.slow-swans", "Swans move one cell a day", "백조가 하루에 한 칸만 이동";
    SLOW_SWANS_CURE = "swans.slow-swans-cure",
        "Swimming takes no time. Each day, search until the queue is empty.",
        "헤엄치는 데는 시간이 걸리지 않습니다. 날마다 큐가 빌 때까지 탐색하세요.";

    REMOVAL = "reduce.removal", "Removal {round}", "{round}번째 제거";
    ANY_PARITY = "reduce.any-parity", "D's parity is not checked", "D의 홀짝을 확인하지 않음";
    ANY_PARITY_CURE = "reduce.any-parity-cure",
        "The distance only falls by 2. If it differs from D by an odd number, print IMPOSSIBLE.",
        "거리는 2씩만 줄어듭니다. D와의 차가 홀수이면 IMPOSSIBLE입니다.";
    SWEEPS = "reduce.sweeps", "The map is swept to its end", "지도를 끝까지 훑으며 제거";
    SWEEPS_CURE = "reduce.sweeps-cure",
        "A removal can free a wall above or left of it, which goes next. Keep removable walls in a heap.",
        "벽을 없애면 그 위나 왼쪽 벽이 제거 가능해질 수 있고, 그 벽이 먼저입니다. 제거 가능한 벽을 힙에 넣으세요.";
    NO_RULE_THREE = "reduce.no-rule-three", "Rule 3 is left out", "조건 3을 빠뜨림";
    NO_RULE_THREE_CURE = "reduce.no-rule-three-cure",
        "Cutting through a thin wall can jump past D. Keep a wall that has empty cells on just two opposite sides.",
        "얇은 벽을 뚫으면 D를 건너뛸 수 있습니다. 마주 보는 두 쪽만 빈 칸인 벽은 남기세요.";
    STALE_QUEUE = "reduce.stale-queue", "A queued wall is not tested again", "큐에서 꺼낸 벽을 다시 확인하지 않음";
    STALE_QUEUE_CURE = "reduce.stale-queue-cure",
        "A wall can stop being removable while it waits. Test it again as it leaves the queue.",
        "큐에 있는 동안 제거할 수 없는 벽이 되기도 합니다. 꺼낼 때 다시 확인하세요.";

    WALL_ADDED = "reduce.wall-added",
        "A wall was added at {cell}. Walls may only be removed.",
        "{cell}에 없던 벽이 생겼습니다. 벽은 제거만 할 수 있습니다.";
    SYMBOL_CHANGED = "reduce.symbol-changed",
        "The '{was}' at {cell} was changed. Only a '#' may change, and only to '.'.",
        "{cell}의 '{was}' 기호가 바뀌었습니다. '#'을 '.'으로만 바꿀 수 있습니다.";
    STOPPED_EARLY = "reduce.stopped-early",
        "Stopped early: after {removed} of {stop} {stop|removal|removals}, at distance {distance}, not {target}.",
        "너무 일찍 멈췄습니다. 벽 {stop}개 중 {removed}개만 제거해 거리가 D({target})가 아닌 {distance}입니다.";
    STOPPED_LATE = "reduce.stopped-late",
        "Stopped late: after {removed} {removed|removal|removals}, at distance {distance}. It is {target} after {stop}.",
        "너무 늦게 멈췄습니다. 벽 {stop}개를 제거하면 D({target})가 되는데 {removed}개를 제거했고, 거리는 {distance}입니다.";
    OTHER_MAP = "reduce.other-map",
        "Valid, but not the procedure's map: it is nice and has distance {target}, but other walls were removed.",
        "거리가 D({target})인 좋은 지도이지만 절차로 만든 지도는 아닙니다. 제거한 벽이 다릅니다.";
    WRONG_DISTANCE = "reduce.wrong-distance",
        "Wrong distance: the shortest path is {distance}, not {target}.",
        "최단 경로가 D({target})가 아닌 {distance}입니다.";
}
