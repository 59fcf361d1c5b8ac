package games.referee.harness;

import games.referee.json.Configs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** {@code config GAME [SETUP]}. */
@Command(name = "config", description = "Print a game's whole config, to find its keys or to edit for --config.")
final class ConfigCommand implements Runnable {
    @ParentCommand
    private Harness harness;

    @Mixin
    private Setup setup = new Setup();

    @Override
    public void run() {
        harness.io().out(Configs.write(setup.game(harness.io()).config()));
    }
}
