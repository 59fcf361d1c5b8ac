package com.example.pearls

import games.referee.core.Status
import games.referee.json.Configs
import games.referee.json.Replays
import games.referee.json.Saves
import games.referee.lab.Bots
import games.referee.lab.Odds
import games.referee.lab.Simulation
import games.referee.testkit.Laws
import games.referee.testkit.Purity
import games.referee.testkit.Scenario
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class PearlsTest {
    private val game = pearls.game()
    private val laden = Diver(air = 4, Place.Sea(depth = 3, listOf(Pearl.WHITE, Pearl.BLACK)), 3, bestHaul = 3)

    @Test
    fun keepsTheLaws() {
        val reached = Laws.of(pearls).invariant("no haul beats the bank") { (it.bestHaul ?: 0) <= it.banked }.check()
        assertTrue(reached.finishedGames() > 10 && reached.oddsChecked() > 100, reached.toString())
        Purity.check("com.example.pearls")
    }

    @Test
    fun aDroppedPearlSavesTheDiver() {
        Scenario.given(game.rules(), laden).whenever(Move.Surface).thenEvents(Happening.Drowned).thenStatus(Status.LOST)
        Scenario.given(game.rules(), laden)
            .after(Move.Drop(Pearl.WHITE))
            .whenever(Move.Surface)
            .thenEvents(Happening.Surfaced(3))
            .thenStatus(Status.WON)
    }

    @Test
    fun hasExactOddsAndSimulations() {
        val black = Happening.Searched(4, Pearl.BLACK)
        val chance = Odds.of(game.rules()).chance(laden, Move.Dive) { black in it.events() }.get()
        assertContains(chance.toString(), "1/2")
        assertEquals(50, Simulation.of(game, Bots.random(game.rules())).run(50).get().games())
    }

    @Test
    fun movesAreSpelledFromTheirClasses() {
        assertEquals("drop black", pearls.notation().format(Move.Drop(Pearl.BLACK)))
        assertEquals(Move.Surface, pearls.notation().parse("surface").get())
    }

    @Test
    fun aSaveAndAReplayComeBackWhole() {
        val match = game.start(7).playAll(listOf(Move.Dive, Move.Dive, Move.Surface, Move.Dive)).get()
        for (loaded in
            listOf(Saves.read(pearls, Saves.write(game, match)), Replays.read(pearls, Replays.write(game, match)))) {
            assertEquals(match.state(), loaded.get().match().state())
            assertEquals(match.undo().get().state(), loaded.get().match().undo().get().state())
            assertEquals(listOf(), loaded.get().warnings().asJava())
        }
    }

    @Test
    fun aConfigIsLaidOverTheDefaultAndChecked() {
        assertEquals(PearlConfig(target = 9), Configs.read(PearlConfig(), """{"target": 9}""").get())
        assertEquals("air: must be from 1 to 1000, but is 0", Configs.set(PearlConfig(), "air=0").left.message())
    }
}
