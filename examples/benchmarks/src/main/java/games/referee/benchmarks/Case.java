package games.referee.benchmarks;

/** One JMH benchmark, with the value of its parameter if it has one. */
record Case(Class<?> type, String method, String parameter, String value) {
    static Case live(String method) {
        return new Case(LiveBenchmark.class, method, "", "");
    }

    static Case dungeonFloor() {
        return new Case(DungeonFloorBenchmark.class, "step", "", "");
    }

    static Case step(Scene scene) {
        return new Case(StepBenchmark.class, "step", "scene", scene.name());
    }

    static Case playoutStep(Scene scene) {
        return new Case(StepBenchmark.class, "playoutStep", "scene", scene.name());
    }

    static Case changedCell(String method, int scale) {
        return new Case(CellBenchmark.class, method, "scale", String.valueOf(scale));
    }

    static Case exact(String method) {
        return new Case(ExactBenchmark.class, method, "", "");
    }

    static Case rollback() {
        return new Case(RollbackBenchmark.class, "eightFrames", "", "");
    }

    static Case menuAndStep(Scene scene) {
        return new Case(StepBenchmark.class, "menuAndStep", "scene", scene.name());
    }

    static Case save(String method, Contender contender) {
        return new Case(SaveBenchmark.class, method, "contender", contender.name());
    }

    static Case simulation(int threads) {
        return new Case(SimulationBenchmark.class, "game", "threads", String.valueOf(threads));
    }

    /** One call of it takes many seconds, which is its own warm-up. */
    boolean isLong() {
        return equals(exact("unmergedOdds"));
    }

    @Override
    public String toString() {
        return type.getSimpleName() + "." + method + (parameter.isEmpty() ? "" : " -p " + parameter + "=" + value);
    }
}
