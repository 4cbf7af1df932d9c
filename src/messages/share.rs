//! Links that cannot be made or opened.

catalogue! {
    TOO_LONG = "link.too-long",
        "This input does not fit in a link of {most} characters.",
        "이 입력은 {most}자 이내의 링크에 담을 수 없습니다.";
    TOO_LONG_CURE = "link.too-long-cure", "Share it as a file.", "파일로 공유하세요.";
    DAMAGED = "link.damaged",
        "This link is damaged: part of it is missing or changed.",
        "링크가 손상되었습니다. 일부가 잘렸거나 바뀌었습니다.";
    OVERSIZED = "link.oversized",
        "This link holds more than a link may.",
        "링크에 담긴 내용이 한도를 넘습니다.";
    ASK_AGAIN = "link.ask-again",
        "Copy the whole link again, or ask for the input as a file.",
        "링크 전체를 다시 복사하거나 입력을 파일로 받으세요.";
    NEWER = "link.newer",
        "This link has format {version}, from a newer gridlapse.",
        "더 새로운 gridlapse에서 만든 링크입니다(형식 {version}).";
    NEWER_CURE = "link.newer-cure",
        "Reload the page, or update gridlapse.",
        "페이지를 새로 고치거나 gridlapse를 업데이트하세요.";
    ONE_CASE = "link.one-case",
        "The whole input does not fit in a link, so this one holds case {number} alone.",
        "입력 전체는 링크에 담을 수 없어 {number}번 케이스만 담았습니다.";
    PAST_THE_END = "link.past-the-end",
        "There is no step {step}: this case's last is {last}.",
        "{step}번 단계는 없습니다. 이 케이스의 마지막 단계는 {last}번입니다.";
}
