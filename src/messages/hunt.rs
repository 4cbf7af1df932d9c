//! What the command line says when it makes inputs and tries a program on them.

catalogue! {
    NO_SUCH_DIALECT = "hunt.no-such-dialect",
        "'{name}' is not a dialect of {puzzle}, which has {known}.",
        "{puzzle} 문제에는 '{name}' 형식이 없습니다. 쓸 수 있는 이름: {known}";
}
