//! What the command line says when it makes inputs and tries a program on them.

catalogue! {
    NO_SUCH_DIALECT = "hunt.no-such-dialect",
        "'{name}' is not a dialect of {puzzle}, which has {known}.",
        "{puzzle} 문제에는 '{name}' 형식이 없습니다. 쓸 수 있는 이름: {known}";
    TRAP = "hunt.trap", "{id}: {title}. The answer is {verdict}.", "{id}: {title}. 정답은 {verdict}입니다.";

    BOTH_PIPED = "hunt.both-piped",
        "Only one of the input and the output can come from standard input.",
        "입력과 출력 중 하나만 표준 입력으로 받을 수 있습니다.";
    CASE = "hunt.case", "Case {number}: {remark}", "{number}번 케이스: {remark}";
    WRONG_CASE = "hunt.wrong-case", "Case {number}: Wrong. {remark}", "{number}번 케이스: 틀렸습니다. {remark}";
    CELLS_DIFFER = "hunt.cells-differ",
        "{count} {count|cell differs|cells differ}, at (row, column) {cells}{more}.\nYours, the right one, and ! where they differ, from {corner}:",
        "{count}칸이 다릅니다. 위치 (행, 열): {cells}{more}\n내 지도, 올바른 지도, 다른 칸(!)을 {corner}부터 보입니다:";

    NOT_SECONDS = "hunt.not-seconds",
        "give a number of seconds from 0.001 to 1000000",
        "0.001 이상 1000000 이하의 초 단위 수를 쓰세요";
    CANNOT_START = "hunt.cannot-start", "Cannot start {command}: {reason}", "{command} 명령을 실행할 수 없습니다: {reason}";
    CANNOT_START_CURE = "hunt.cannot-start-cure",
        "After --, write the command as you would type it, such as ./a.out or python3 main.py.",
        "-- 뒤에 ./a.out이나 python3 main.py처럼 평소 입력하는 대로 명령을 쓰세요.";
    TRIED = "hunt.tried",
        "{runs} {runs|input|inputs}, {cases} {cases|case|cases}, maps up to {rows}×{cols}, slowest run {slowest} s",
        "입력 {runs}개, 케이스 {cases}개, 최대 {rows}×{cols}, 가장 느린 실행 {slowest}초";
    NONE_FOUND = "hunt.none-found",
        "No failure found with seed {seed}. Tried {tried}.",
        "시드 {seed}에서는 반례를 찾지 못했습니다. 시도: {tried}";
    NONE_FOUND_YET = "hunt.none-found-yet",
        "No failure found with seed {seed}. Tried {tried}.\nThe judge's largest size was not reached; raise --time.",
        "시드 {seed}에서는 반례를 찾지 못했습니다. 시도: {tried}\n최대 크기까지는 가지 못했습니다. --time을 늘려 보세요.";
    INTERRUPTED = "hunt.interrupted",
        "Interrupted before any failure. Tried {tried}.",
        "반례를 찾기 전에 중단했습니다. 시도: {tried}";

    SIZE = "hunt.size",
        "{count} {count|case of|cases of up to} {rows}×{cols}",
        "케이스 {count}개({count||최대 }{rows}×{cols})";
    WRONG = "hunt.wrong", "Wrong answer on {input}.", "{input}에서 틀렸습니다.";
    CRASH = "hunt.crash", "Crash ({status}) on {input}.", "{input}에서 런타임 에러가 났습니다({status}).";
    FLOOD = "hunt.flood",
        "Flood of output on {input}: it was cut off.",
        "{input}에서 출력 초과로 실행을 중단했습니다.";
    ENDLESS = "hunt.endless",
        "Time-out on {input}: still running after {took} s on so small an input, it seems never to end.",
        "{input}에서 시간 초과입니다. 이렇게 작은 입력에서 {took}초가 지나도 끝나지 않아 무한 루프로 보입니다.";
    SLOW = "hunt.slow",
        "Too slow on {input}: still running at the limit of {limit} s (--timeout).",
        "{input}에서 너무 느립니다. 제한 시간 {limit}초(--timeout) 안에 끝나지 않았습니다.";
    LATE = "hunt.late",
        "Too slow on {input}: right, but in {took} s, past the limit of {limit} s (--timeout).",
        "{input}에서 너무 느립니다. 답은 맞지만 {took}초가 걸려 제한 시간 {limit}초(--timeout)를 넘었습니다.";
    SWOLLEN = "hunt.swollen",
        "Stopped on {input}: it had taken more than {limit} GiB of memory.",
        "{input}에서 메모리를 {limit} GiB 넘게 써서 실행을 중단했습니다.";
    SHRINKING = "hunt.shrinking", "Found a failure; shrinking {input}", "반례를 찾아 줄이는 중: {input}";
    FOUND = "hunt.found",
        "Found at input {number} of seed {seed}, as {input} in {dialect} form. {how}",
        "시드 {seed}의 {number}번째 입력({dialect} 형식)인 {input}에서 찾았습니다. {how}";
    SMALLEST = "hunt.smallest", "No single change makes it simpler.", "한 군데만 바꿔서는 더 줄일 수 없습니다.";
    CUT_SHORT = "hunt.cut-short",
        "Shrinking was cut short; more --time may simplify it.",
        "줄이는 도중에 멈췄습니다. --time을 늘리면 더 줄어들 수 있습니다.";
    NOT_SHRUNK = "hunt.not-shrunk", "It is shown as it was found.", "찾은 그대로 보입니다.";
    ONE_CASE = "hunt.one-case", "This case alone is enough.", "이 케이스 하나만으로도 재현됩니다.";
    INPUT = "hunt.input", "Input:", "입력:";
    EXPECTED = "hunt.expected", "Expected output:", "올바른 출력:";
    PRINTED = "hunt.printed", "Your output:", "내 출력:";
    ERRORS = "hunt.errors", "Your standard error:", "내 표준 에러:";
    NOTHING = "hunt.nothing", "(nothing)", "(없음)";
    MORE_LINES = "hunt.more-lines", "⋯ and {count} more {count|line|lines}", "⋯ 외 {count}줄";
    SLOW_CURE = "hunt.slow-cure",
        "Every earlier input was answered correctly. Two habits cost the most time: searching the whole grid again at each step, and marking cells when they leave the queue.",
        "그 전의 입력은 모두 맞았습니다. 단계마다 격자 전체를 다시 탐색하거나 큐에서 꺼낼 때 방문 표시를 하면 느려지기 쉽습니다.";
    STATE_LEFT = "hunt.state-left",
        "Each case is right when it is alone, so something is left over from one case to the next. Clear every queue, table and counter.",
        "케이스를 하나씩 넣으면 모두 맞습니다. 앞 케이스의 값이 남아 있으니 큐, 배열, 변수를 케이스마다 초기화하세요.";
    TOO_FEW = "hunt.too-few",
        "Each case is right when it is alone, but together they give too few lines. End every answer with a line break, and go on to the next case after any answer.",
        "케이스를 하나씩 넣으면 모두 맞지만, 함께 넣으면 출력 줄이 모자랍니다. 답마다 줄을 바꾸고, 어떤 답을 낸 뒤에도 다음 케이스로 넘어가세요.";
    UNCOUNTED = "hunt.uncounted",
        "The answer is right, but every case is numbered 1.",
        "답은 맞지만 케이스 번호가 모두 1입니다.";
    OTHER_DIALECT = "hunt.other-dialect",
        "This hunt sent the input of {sent}, but the program seems to read that of {other}. Run it again with --dialect {id}.",
        "{sent} 형식으로 입력을 보냈는데, 프로그램은 {other} 형식을 읽는 것 같습니다. --dialect {id} 옵션을 붙여 다시 실행하세요.";
    FAILS_AT_ONCE = "hunt.fails-at-once",
        "It fails on the plainest input too. Check the command, and how the program reads its input.",
        "가장 평범한 입력에서도 실패합니다. 명령과, 입력을 읽는 부분을 확인하세요.";
    SWAPPED =  "hunt.swapped",
        "Width and height are swapped: the program is right when the size line is turned round. {dialect} gives the {first} first.",
        "너비와 높이를 바꿔 읽고 있습니다. 크기 줄의 두 수를 바꿔 주면 맞습니다. {dialect} 형식은 {first}가 먼저입니다.";
    WIDTH = "hunt.width", "width", "너비";
    HEIGHT = "hunt.height", "height", "높이";
    LINK = "hunt.link", "Watch it: {url}", "재생해 보기: {url}";
    NO_LINK = "hunt.no-link",
        "This input is too long for a link. Keep it with --save FILE, and open that in the playground.",
        "입력이 길어 링크에 담을 수 없습니다. --save FILE로 저장해 플레이그라운드에서 여세요.";
    SAVED = "hunt.saved", "The input is in {file}.", "입력을 {file} 파일에 저장했습니다.";
    NOT_SAVED = "hunt.not-saved", "Cannot write {file}: {reason}", "{file} 파일에 쓸 수 없습니다: {reason}";
}
