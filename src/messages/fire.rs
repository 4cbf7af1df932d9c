//! The fire puzzle.

catalogue! {
    TITLE = "fire.title", "fire", "불";
    RULES = "fire.rules",
        "A person (@) is in a building with walls (#) and fires (*). Fire and person go up, down, left or right.\nEach second the fire spreads to every open neighbour. Then the person moves to a cell that is not burning.\nLeaving a cell in the second that it catches fire is safe. Entering it is not.\nStepping off the map takes one second. The answer is the least seconds to get out, or IMPOSSIBLE.",
        "상근이(@)가 벽(#)과 불(*)이 있는 건물에 갇혀 있습니다. 불과 상근이는 상하좌우로만 움직입니다.\n매초 불이 인접한 빈 칸으로 먼저 번지고, 그다음 상근이가 불이 없는 칸으로 한 칸 이동합니다.\n불이 붙는 순간 그 칸을 떠나는 것은 괜찮지만, 그 칸으로 들어갈 수는 없습니다.\n지도 밖으로 나가는 데도 1초가 걸립니다. 답은 가장 빠른 탈출 시간이고, 탈출할 수 없으면 IMPOSSIBLE입니다.";
    CODE = "fire.code",
        "for second = 1, 2, …\n  spread the fire one cell\n  if on the border: print second\n  move to new cells with no fire\n  if there is none: IMPOSSIBLE",
        "for 초 = 1, 2, …\n  불이 한 칸 번진다\n  if 가장자리에 있다: 초를 출력\n  불이 없는 새 칸으로 이동한다\n  if 그런 칸이 없다: IMPOSSIBLE";
    PERSON = "fire.person", "Person", "상근이";
    FIRE = "fire.fire", "Fire", "불";
    REACH = "fire.reach", "Within reach", "갈 수 있는 칸";
    ROUTE = "fire.route", "Escape route", "탈출 경로";
    BURNING = "fire.burning", "Burning", "불타는 칸";
    FIRE_TIMES = "fire.fire-times", "The fire's seconds", "불이 붙는 시각";
    PERSON_TIMES = "fire.person-times", "The person's seconds", "상근이의 도착 시각";

    START = "fire.start",
        "Second 0: the person is at {cell}, and {count} {count|cell is|cells are} burning.",
        "0초: 상근이는 {cell}에 있고, 불이 난 곳은 {count}칸입니다.";
    SPREAD = "fire.spread",
        "Second {second}: the fire spreads to {count} {count|cell|cells}.",
        "{second}초: 불이 {count}칸으로 번집니다.";
    NO_SPREAD = "fire.no-spread",
        "Second {second}: no new cell catches fire.",
        "{second}초: 새로 불이 붙는 칸이 없습니다.";
    MOVE = "fire.move",
        "Second {second}: the person can reach {count} new {count|cell|cells}.",
        "{second}초: 상근이가 새로 갈 수 있는 곳은 {count}칸입니다.";
    ESCAPE = "fire.escape",
        "Second {second}: the person steps off the map from {cell} and escapes.",
        "{second}초: 상근이가 {cell}에서 건물 밖으로 탈출합니다.";
    TRAPPED = "fire.trapped",
        "Second {second}: the person can reach no new cell, so escape is IMPOSSIBLE.",
        "{second}초: 새로 갈 수 있는 칸이 없어 탈출할 수 없습니다(IMPOSSIBLE).";

    WALL = "fire.wall", "A wall: it stops both the fire and the person.", "벽입니다. 불도 상근이도 지나갈 수 없습니다.";
    NEVER_BURNS = "fire.never-burns", "The fire never gets here.", "불이 끝까지 닿지 않습니다.";
    BURNS_FIRST = "fire.burns-first", "It burns from the start.", "처음부터 불이 나 있습니다.";
    BURNS_AT = "fire.burns-at", "The fire arrives at second {second}.", "{second}초에 불이 붙습니다.";
    STARTS_HERE = "fire.starts-here", "The person starts here.", "상근이의 시작 위치입니다.";
    REACHED_AT = "fire.reached-at", "The person arrives at second {second}.", "상근이가 {second}초에 도착합니다.";
    BOTH_ARRIVE = "fire.both-arrive",
        "The move from {cell} is refused: both arrive at second {second}, and the fire goes first.",
        "{cell}에서 들어올 수 없습니다. 둘 다 {second}초에 도착하는데 불이 먼저입니다.";
    ALREADY_BURNING = "fire.already-burning",
        "The move from {cell} is refused: at second {second} it is already burning.",
        "{cell}에서 들어올 수 없습니다. {second}초에는 이미 불타고 있습니다.";
    WALLED_OFF = "fire.walled-off", "Walls keep the person from it.", "벽에 막혀 상근이가 올 수 없습니다.";
    TOO_LATE = "fire.too-late",
        "The person could not be here before second {second}, which is too late.",
        "상근이는 빨라야 {second}초에 올 수 있어 너무 늦습니다.";
    OUT_BEFORE = "fire.out-before", "The person is out before getting here.", "상근이는 여기 오기 전에 탈출합니다.";
    IS_EXIT = "fire.is-exit",
        "An exit: stepping off the map takes one more second.",
        "출구입니다. 밖으로 나가는 데 1초가 더 걸립니다.";

    WHY_ESCAPE = "fire.why-escape",
        "{moves} {moves|move|moves} to the exit at {cell}, and one more off the map: {seconds}.",
        "출구 {cell}까지 {moves}초, 밖으로 나가는 데 1초가 걸려 모두 {seconds}초입니다.";
    WALLED_IN = "fire.walled-in",
        "The person is walled in: even with no fire, no exit can be reached.",
        "벽에 갇혀 있습니다. 불이 없어도 갈 수 있는 출구가 없습니다.";
    EXITS_BURN = "fire.exits-burn",
        "The walls leave {count} {count|exit|exits}, and the fire gets to {count|it|each} first.",
        "벽에 막히지 않은 출구 {count}곳에 {count||모두 }불이 먼저 닿습니다.";
    EXIT_LATE = "fire.exit-late",
        "Exit {cell}: fire at second {fire}, person at {person}, who would have to be {late} {late|second|seconds} sooner to beat it.",
        "출구 {cell}: 불은 {fire}초, 상근이는 {person}초에 도착합니다. 불보다 먼저 가려면 {late}초 더 빨라야 합니다.";
    MORE_EXITS = "fire.more-exits",
        "And {count} more, no better. Point at an exit for its seconds.",
        "나머지 {count}곳도 마찬가지입니다. 출구를 가리키면 시각이 나옵니다.";
}
