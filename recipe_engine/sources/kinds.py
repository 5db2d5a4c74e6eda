def identify(data: bytes, name: str) -> str:
    return "text"
