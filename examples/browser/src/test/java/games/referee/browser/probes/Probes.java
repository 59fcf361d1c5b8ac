package games.referee.browser.probes;

import org.teavm.jso.JSExport;

/** Runs as it is on the JVM, and compiled by TeaVM in the browser. */
public final class Probes {
    private Probes() {}

    /** A line for each question of the topic, with its answer. */
    @JSExport
    public static String transcript(String topic) {
        Transcript out = new Transcript();
        switch (topic) {
            case "strings" -> JdkProbes.strings(out);
            case "numbers" -> JdkProbes.numbers(out);
            case "characters" -> JdkProbes.characters(out);
            case "commands" -> RuleProbes.commands(out);
            case "names" -> RuleProbes.names(out);
            case "dice" -> RuleProbes.dice(out);
            case "levels" -> RuleProbes.levels(out);
            case "encodings" -> RuleProbes.encodings(out);
            case "packets" -> RuleProbes.packets(out);
            default -> throw new IllegalArgumentException(topic);
        }
        return out.toString();
    }
}
