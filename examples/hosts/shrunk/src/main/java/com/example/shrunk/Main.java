package com.example.shrunk;

import games.referee.core.RuleSet;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Plays every game that it finds, opens the saves and replays that it is given, and prints their JSON. */
public final class Main {
    private Main() {}

    public static void main(String[] files) {
        var transcript = new Transcript(new PrintStream(System.out, true, StandardCharsets.UTF_8));
        var ruleSets = RuleSet.discover();
        ruleSets.forEach(transcript::play);
        for (String file : files) {
            transcript.open(ruleSets, Path.of(file));
        }
    }
}
