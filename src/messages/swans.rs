//! The swans puzzle.

catalogue! {
    TITLE = "swans.title", "swans", "백조의 호수";
    RULES = "swans.rules",
        "Two swans (L) are on a lake of water (.) and ice (X). A swan's cell is water.\nEach day, all ice that touches any water above, below, left or right melts.\nSwans swim through water, up, down, left or right, any distance in no time.\nThe answer is the first day on which they can meet, which may be 0.",
        "물(.)과 빙판(X)으로 된 호수에 백조(L) 두 마리가 있습니다. 백조가 있는 칸도 물입니다.\n하루가 지날 때마다 물과 상하좌우로 맞닿은 빙판이 모두 녹습니다.\n백조는 물 위에서 상하좌우로 움직이며, 아무리 멀리 가도 시간이 걸리지 않습니다.\n답은 두 백조가 만날 수 있을 때까지 걸리는 날수이고, 0일 수도 있습니다.";
    CODE = "swans.code",
        "for day = 0, 1, …\n  swim on from yesterday's shore\n  if the swans meet: print day\n  melt all ice that touches water",
        "for 날 = 0, 1, …\n  어제 막힌 곳부터 이어서 헤엄친다\n  if 두 백조가 만난다: 날을 출력\n  물과 맞닿은 빙판을 모두 녹인다";
    WATER = "swans.water", "Water", "물";
    ICE = "swans.ice", "Ice", "빙판";
    SWAN = "swans.swan", "Swan", "백조";
    MELTED = "swans.melted", "Melted", "녹은 칸";
    FIRST = "swans.first", "Swan 1's reach", "백조 1의 영역";
    SECOND = "swans.second", "Swan 2's reach", "백조 2의 영역";
    BOTH = "swans.both", "Where they join", "이어진 곳";
    ROUTE = "swans.route", "Route", "만나는 경로";
    ICE_LEFT = "swans.ice-left", "Ice left", "남은 빙판";
    MELT_DAYS = "swans.melt-days", "Melt days", "녹는 날";

    START = "swans.start",
        "The swans are at {first} and {second}, with {count} {count|cell|cells} of ice on the lake.",
        "백조는 {first}, {second}에 있고 빙판은 {count}칸입니다.";
    SWIM = "swans.swim",
        "Day {day}: swan 1 swims to {first} new {first|cell|cells} and swan 2 to {second}, but they cannot meet.",
        "{day}일째: 백조 1은 {first}칸, 백조 2는 {second}칸을 새로 헤엄치지만 아직 만나지 못합니다.";
    MELT = "swans.melt",
        "A day passes: {count} {count|cell|cells} of ice {count|melts|melt}, and day {next} begins.",
        "하루가 지나 빙판 {count}칸이 녹고 {next}일째가 됩니다.";
    MEET = "swans.meet",
        "Day {day}: the swans swim, and their waters join.",
        "{day}일째: 두 백조가 헤엄칠 수 있는 물이 서로 이어집니다.";
    ROUTE_FOUND = "swans.route-found",
        "The swans meet on day {day}, by a route of {moves} {moves|move|moves}.",
        "두 백조가 {day}일째에 만납니다. 경로의 길이는 {moves}입니다.";

    SWAN_HERE = "swans.swan-here",
        "A swan starts here. Its cell is water, and melts the ice beside it.",
        "백조의 시작 위치입니다. 이 칸도 물이어서 옆의 빙판을 녹입니다.";
    WATER_FIRST = "swans.water-first", "It is water from the start.", "처음부터 물입니다.";
    MELTS_ON = "swans.melts-on", "Its ice has melted on day {day}.", "{day}일째에 녹아 물이 됩니다.";
    REACHED_ON = "swans.reached-on", "Swan {swan} reaches it on day {day}.", "백조 {swan}: {day}일째에 닿습니다.";
    NOT_REACHED = "swans.not-reached",
        "Neither swan has reached it by the day that they meet.",
        "두 백조가 만나는 날까지 어느 백조도 닿지 않습니다.";
    IS_LAST_ICE = "swans.is-last-ice",
        "This is the last ice that kept them apart.",
        "두 백조를 끝까지 갈라놓은 빙판입니다.";

    TOGETHER = "swans.together",
        "The swans start in the same water, so no ice has to melt.",
        "두 백조가 처음부터 같은 물에 있어 빙판이 녹을 필요가 없습니다.";
    LAST_ICE = "swans.last-ice",
        "The last ice that kept them apart, at {cells}, has melted on day {day}.",
        "두 백조를 끝까지 갈라놓은 빙판은 {day}일째에 녹습니다. 위치: {cells}";
}
