package com.example.host

import com.example.pearls.pearls
import games.referee.core.GameConsole
import games.referee.core.Reply
import games.referee.core.RuleSet
import games.referee.galaxy.GalaxyRules
import games.referee.json.JsonProblem
import games.referee.json.Saves
import io.vavr.control.Either
import java.io.IOException
import java.nio.file.Path
import kotlin.io.path.Path
import kotlin.io.path.exists
import kotlin.system.exitProcess

/** Plays one of three games at the console, and keeps it in a file. */
fun main(args: Array<String>) {
    val games = listOf(GalaxyRules.ruleSet(), salvagers, pearls)
    val chosen = games.find { it.id() == args.firstOrNull() }
    if (chosen == null || args.size != 2) {
        System.err.println("Give a game (${games.joinToString { it.id() }}) and a file to keep it in.")
        exitProcess(2)
    }
    try {
        play(chosen, Path(args[1]), System.nanoTime(), generateSequence(::readlnOrNull), ::println)
    } catch (e: IOException) {
        System.err.println(e.message)
        exitProcess(1)
    }
}

/** Goes on from the file if it is there, and saves after each line. */
fun <C : Any, S : Any, A : Any, E : Any> play(
    ruleSet: RuleSet<C, S, A, E>,
    file: Path,
    seed: Long,
    lines: Sequence<String>,
    show: (String) -> Unit,
) {
    val loaded = if (file.exists()) Saves.read(ruleSet, file).orThrow() else null
    loaded?.warnings()?.forEach { show(it.message()) }
    val game = loaded?.game() ?: ruleSet.game()
    val console = GameConsole.of(game)
    fun tell(reply: Reply<S, A, E>) {
        if (reply.text().isNotEmpty()) show(reply.text())
        game.board(reply.match().state()).forEach(show)
    }
    var reply = console.open(loaded?.match() ?: game.start(seed))
    tell(reply)
    for (line in lines) {
        reply = console.respond(reply.match(), line)
        tell(reply)
        Saves.write(game, reply.match(), file).orThrow().forEach { show(it.message()) }
        if (reply.exit()) break
    }
}

private fun <T : Any> Either<JsonProblem, T>.orThrow(): T = getOrElseThrow { problem -> IOException(problem.message()) }
