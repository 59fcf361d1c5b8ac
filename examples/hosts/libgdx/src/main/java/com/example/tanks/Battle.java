package com.example.tanks;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Status;
import games.referee.json.JsonProblem;
import games.referee.json.Saves;
import games.referee.tank.FrameClock;
import games.referee.tank.Keyboard;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankKey;
import games.referee.tank.TankRules;
import games.referee.tank.TankState;
import games.referee.tank.TankView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The game in play. Referee's values never change, so this class holds the latest of each. It needs no libGDX. */
final class Battle {
    private final Path saveFile;
    private Game<TankConfig, TankState, TankAction, TankEvent> game;
    private TankRules rules;
    private Match<TankState, TankAction, TankEvent> match;
    private TankState tickBefore;
    private Keyboard keyboard;
    private FrameClock clock;
    private String notice = "";

    /** A new campaign, paused until the player is ready. */
    Battle(Path saveFile) {
        this.saveFile = saveFile;
        var campaign = TankRules.ruleSet().game(TankConfig.campaign());
        takeUp(campaign, campaign.start(System.nanoTime()));
        pause();
    }

    void start(TankConfig config, long seed) {
        var next = TankRules.ruleSet().game(config);
        takeUp(next, next.start(seed));
        notice = "";
    }

    private void takeUp(
            Game<TankConfig, TankState, TankAction, TankEvent> game, Match<TankState, TankAction, TankEvent> match) {
        this.game = game;
        this.rules = TankRules.of(game.config());
        // This game has no undo, so memory and saves stay small however long it is played.
        this.match = match.keepingNoHistory();
        this.tickBefore = match.state();
        this.keyboard = Keyboard.forPlayers(game.config().players());
        this.clock = FrameClock.of(game.config().ticksPerSecond());
    }

    void press(TankKey key) {
        keyboard = keyboard.press(key);
    }

    void release(TankKey key) {
        keyboard = keyboard.release(key);
    }

    /** Plays the ticks that are due after a frame this long, and gives their events. */
    List<TankEvent> advance(int micros) {
        List<TankEvent> events = new ArrayList<>();
        clock = clock.advance(micros);
        for (int i = 0; i < clock.ticksDue(); i++) {
            tickBefore = match.state();
            if (!match.status().isOver()) {
                Keyboard.Poll poll = keyboard.poll(match.state().paused());
                keyboard = poll.keyboard();
                match = match.play(poll.action()).get();
                match.events().forEach(events::add);
            }
        }
        return events;
    }

    /** Pauses, unless the game is paused or over, and forgets the keys: their release may never be reported. */
    void pause() {
        keyboard = keyboard.releaseAll();
        match = match.play(new TankAction.Pause()).getOrElse(match);
        tickBefore = match.state();
    }

    void save() {
        notice = Saves.write(game, match, saveFile).fold(JsonProblem::message, warnings -> "Saved to " + saveFile);
    }

    /** Takes up the saved game, paused. If it cannot be read, the present one goes on. */
    void load() {
        notice = Saves.read(TankRules.ruleSet(), saveFile).fold(JsonProblem::message, loaded -> {
            takeUp(loaded.game(), loaded.match());
            pause();
            return "Loaded " + saveFile;
        });
    }

    /** What to draw now. */
    Frame frame() {
        return new Frame(rules.view(tickBefore), view(), clock.thousandths() / 1000f);
    }

    TankView view() {
        return rules.view(match.state());
    }

    TankConfig config() {
        return game.config();
    }

    boolean isRunning() {
        return !match.state().paused() && !match.status().isOver();
    }

    Status status() {
        return match.status();
    }

    /** What came of the last save or load. */
    String notice() {
        return notice;
    }
}
