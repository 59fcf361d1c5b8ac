package com.example.longwayhome;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Plays the story from standard input, and keeps it in a folder so that it goes on after a restart. */
public final class Main {
    private Main() {}

    /** Takes one argument: the folder for saves. */
    public static void main(String[] args) {
        if (args.length != 1) {
            System.err.println("Give the folder to keep the game in.");
            System.exit(2);
        }
        try {
            play(Files.createDirectories(Path.of(args[0])));
        } catch (IOException e) {
            System.err.println("The game cannot be kept in " + args[0] + ": " + e.getMessage());
            System.exit(1);
        }
    }

    private static void play(Path folder) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.out.println("THE LONG WAY HOME. Type help for the commands, or auto to watch.");
        for (Scene<?, ?, ?, ?> scene : List.of(Ambush.scene(), Mine.scene(), Town.scene(), Spaceport.scene())) {
            if (!scene.play(folder, input)) {
                System.out.println("The story is saved.");
                return;
            }
        }
        System.out.println("\nThe shuttle lifts off. You are going home.");
    }
}
