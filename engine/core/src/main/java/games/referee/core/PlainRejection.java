package games.referee.core;

record PlainRejection(String code, String message) implements Rejection {
    @Override
    public String toString() {
        return code + ": " + message;
    }
}
