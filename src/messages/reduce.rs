//! The Map Reduce puzzle.

catalogue! {
    TITLE = "reduce.title", "Map Reduce", "맵 리듀스";
    RULES = "reduce.rules",
        "A map is nice when its border is all wall, its empty cells are connected, and no 2×2 block has just two walls on a diagonal.\nA wall is removable when (1) it is not on the border, (2) the map is still nice without it, and (3) it does not have empty cells on two opposite sides and walls on the other two.\nUntil the shortest path from S to F is exactly D, remove the topmost removable wall, the leftmost among those.\nThe answer is POSSIBLE and the map at which this stops, or IMPOSSIBLE.",
        "좋은 지도는 경계가 모두 벽이고, 빈 칸이 모두 이어져 있으며, 어느 2×2 영역에도 벽 두 개만 대각선으로 놓이지 않은 지도입니다.\n제거 가능한 벽은 (1) 경계에 있지 않고, (2) 없애도 좋은 지도이며, (3) 마주 보는 두 쪽은 빈 칸이고 나머지 두 쪽은 벽인 경우가 아닌 벽입니다.\nS에서 F까지의 최단 경로가 정확히 D가 될 때까지, 제거 가능한 벽 중 가장 위, 그중 가장 왼쪽 것을 제거합니다.\n멈추면 POSSIBLE과 그때의 지도가 답이고, D를 만들 수 없으면 IMPOSSIBLE입니다.";
    CODE = "reduce.code",
        "while distance ≠ D\n  if no wall is left: IMPOSSIBLE\n  remove the first removable wall\n  distance = BFS from S to F\nprint POSSIBLE and the map",
        "while 거리 ≠ D\n  if 남은 벽이 없다: IMPOSSIBLE\n  첫 번째 제거 가능한 벽을 없앤다\n  거리 = S에서 F까지 BFS\nPOSSIBLE과 지도를 출력";
    START_CELL = "reduce.start-cell", "Start", "출발 위치";
    FINISH_CELL = "reduce.finish-cell", "Finish", "도착 위치";
    REMOVABLE = "reduce.removable", "Removable", "제거 가능한 벽";
    REMOVED = "reduce.removed", "Removed", "제거한 벽";
    SEARCH = "reduce.search", "BFS from S", "S에서 BFS";
    PATH = "reduce.path", "Shortest path", "최단 경로";
    DISTANCE = "reduce.distance", "Distance", "최단 거리";
    DISTANCES = "reduce.distances", "Distances from S", "S로부터의 거리";
    LANDMARK = "reduce.landmark", "removal that shortens the path", "경로가 짧아지는 제거";

    BEGIN = "reduce.begin",
        "No wall removed yet: the shortest path is {distance}.",
        "아직 벽을 제거하지 않았습니다. 최단 경로는 {distance}입니다.";
    REMOVE = "reduce.remove",
        "Removal {step}: the wall at {cell} goes, and the shortest path stays {distance}.",
        "{step}번째 제거: {cell}의 벽을 없애도 최단 경로는 그대로 {distance}입니다.";
    REMOVE_SHORTENS = "reduce.remove-shortens",
        "Removal {step}: the wall at {cell} goes, and the shortest path falls from {before} to {distance}.",
        "{step}번째 제거: {cell}의 벽을 없애자 최단 경로가 {before}에서 {distance}까지 줄어듭니다.";
    REMOVE_LAGGING = "reduce.remove-lagging",
        "Removal {step}: the wall at {cell} goes. The path shown, of {distance}, is an earlier one.",
        "{step}번째 제거: {cell}의 벽을 없앱니다. 보이는 경로(길이 {distance})는 이전 단계의 것입니다.";
    STOPS = "reduce.stops", "{what} That is D, so the procedure stops.", "{what} D와 같으므로 멈춥니다.";
    NO_WALL_LEFT = "reduce.no-wall-left", "{what} No inner wall is left.", "{what} 안쪽에 남은 벽이 없습니다.";
    LAYER = "reduce.layer",
        "BFS layer {layer}: {count} {count|cell is|cells are} at distance {layer} from S.",
        "BFS {layer}단계: S에서 거리가 {layer}인 칸은 {count}개입니다.";
    LAYER_FINDS = "reduce.layer-finds",
        "BFS layer {layer} reaches F, so the shortest path is {layer}.",
        "BFS {layer}단계에서 F에 닿습니다. 최단 경로는 {layer}입니다.";
    REMOVABLE_COUNT = "reduce.removable-count", "Removable walls: {count}", "제거 가능한 벽: {count}개";

    WAS_REMOVED = "reduce.was-removed", "Its wall went at removal {step}.", "{step}번째로 제거한 벽입니다.";
    FROM_START = "reduce.from-start", "Its distance from S is {distance}.", "S에서의 거리는 {distance}입니다.";
    ON_PATH = "reduce.on-path",
        "Its distance from S is {distance}, and it is on the shortest path.",
        "S에서의 거리는 {distance}이고, 최단 경로 위에 있습니다.";
    RULE_BORDER = "reduce.rule-border",
        "Not removable, by rule 1: it is on the border.",
        "제거할 수 없습니다(조건 1). 경계에 있는 벽입니다.";
    RULE_SEALED = "reduce.rule-sealed",
        "Not removable, by rule 2: with walls on all four sides, the new cell would be cut off.",
        "제거할 수 없습니다(조건 2). 사방이 벽이어서 새 빈 칸이 고립됩니다.";
    RULE_DIAGONAL = "reduce.rule-diagonal",
        "Not removable, by rule 2: the walls at {first} and {second} would touch only at a corner.",
        "제거할 수 없습니다(조건 2). {first}, {second}의 벽이 꼭짓점으로만 맞닿게 됩니다.";
    RULE_THIN_VERTICAL = "reduce.rule-thin-vertical",
        "Not removable, by rule 3: it has empty cells above and below, and walls left and right.",
        "제거할 수 없습니다(조건 3). 위아래는 빈 칸이고 양옆은 벽입니다.";
    RULE_THIN_HORIZONTAL = "reduce.rule-thin-horizontal",
        "Not removable, by rule 3: it has empty cells left and right, and walls above and below.",
        "제거할 수 없습니다(조건 3). 양옆은 빈 칸이고 위아래는 벽입니다.";
    GOES_NEXT = "reduce.goes-next",
        "Removable, and the topmost and leftmost such wall: it goes next.",
        "제거 가능한 벽 중 가장 위, 가장 왼쪽에 있어 다음에 제거됩니다.";
    MAY_GO = "reduce.may-go", "Removable now, but it does not go next.", "지금 제거 가능하지만 다음 차례는 아닙니다.";
    GOES_AT = "reduce.goes-at", "It goes at removal {step}.", "{step}번째로 제거됩니다.";
    STAYS = "reduce.stays", "It still stands when the procedure stops.", "절차가 멈출 때까지 남아 있습니다.";

    REACHED = "reduce.reached",
        "The shortest path starts at {most}, and is D = {target} after {count} {count|removal|removals}.",
        "최단 경로는 {most}에서 시작해 벽을 {count}개 제거하면 D({target})가 됩니다.";
    TOO_SHORT = "reduce.too-short",
        "D = {target} is below the Manhattan distance, {least}: no path is that short, even with no walls.",
        "D({target})가 맨해튼 거리({least})보다 작습니다. 벽을 모두 없애도 그만큼 짧아지지 않습니다.";
    TOO_LONG = "reduce.too-long",
        "D = {target} is above the first distance, {most}: removing walls never makes the path longer.",
        "D({target})가 처음 최단 거리({most})보다 큽니다. 벽을 없애서 경로가 길어질 수는 없습니다.";
    PARITY = "reduce.parity",
        "D = {target} has the wrong parity: the distance starts at {most} and only falls by 2.",
        "D({target})의 홀짝이 맞지 않습니다. 거리는 {most}에서 2씩만 줄어듭니다.";
    NEAREST = "reduce.nearest", "The nearest D that works: {targets}.", "가능한 가장 가까운 D: {targets}";

    NO_TARGET = "reduce.no-target",
        "D is missing. For this map it can be from {least} to {most}, in steps of 2.",
        "D가 없습니다. 이 지도에서는 {least}부터 {most}까지 2 간격의 값이 가능합니다.";
    NO_TARGET_ONE = "reduce.no-target-one",
        "D is missing. For this map only {least} is possible.",
        "D가 없습니다. 이 지도에서 가능한 값은 {least}뿐입니다.";
    NO_TARGET_CURE = "reduce.no-target-cure",
        "Put a line \"R C D\" above the map, such as \"{rows} {cols} {least}\". The command line also takes --target D.",
        "지도 위에 \"{rows} {cols} {least}\"처럼 \"R C D\" 줄을 넣으세요. 명령줄에서는 --target D도 됩니다.";
    OPEN_BORDER = "reduce.open-border",
        "The map is not nice: its border must be all wall, but is open at (row, column) {cells}.",
        "좋은 지도가 아닙니다. 경계는 모두 벽이어야 하는데 뚫려 있습니다. 위치 (행, 열): {cells}";
    OPEN_BORDER_CURE = "reduce.open-border-cure", "Put '#' in every border cell.", "경계의 모든 칸을 '#'으로 채우세요.";
    DIAGONAL = "reduce.diagonal",
        "The map is not nice: the walls at (row, column) {first} and {second} touch only at a corner, on the diagonal of a 2×2 block.",
        "좋은 지도가 아닙니다. (행, 열) {first}, {second}의 벽이 2×2 영역의 대각선에서 꼭짓점으로만 맞닿습니다.";
    DIAGONAL_CURE = "reduce.diagonal-cure",
        "Remove one of the two, or join them with a third.",
        "둘 중 하나를 없애거나 벽을 하나 더 놓아 이으세요.";
    SEALED = "reduce.sealed",
        "The map is not nice: its empty cells must be connected, but {count} {count|is|are} cut off from S, at (row, column) {cell}{count|| and elsewhere}.",
        "좋은 지도가 아닙니다. 빈 칸은 모두 이어져야 하는데 (행, 열) {cell} 쪽 {count}칸이 S와 끊겨 있습니다.";
    SEALED_CURE = "reduce.sealed-cure", "Open a way there, or fill it with walls.", "길을 내거나 그곳을 벽으로 채우세요.";
}
