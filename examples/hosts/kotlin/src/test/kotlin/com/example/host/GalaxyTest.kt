package com.example.host

import com.example.pearls.pearls
import games.referee.core.Match
import games.referee.galaxy.Cargo
import games.referee.galaxy.EnemyMove
import games.referee.galaxy.Galaxy
import games.referee.galaxy.GalaxyAction
import games.referee.galaxy.GalaxyConfig
import games.referee.galaxy.GalaxyEvent
import games.referee.galaxy.GalaxyRules
import games.referee.galaxy.Target
import games.referee.galaxy.Ware
import games.referee.json.Configs
import games.referee.json.Saves
import games.referee.testkit.Laws
import java.io.IOException
import java.nio.file.Path
import kotlin.io.path.readText
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertTrue
import org.junit.jupiter.api.io.TempDir

class GalaxyTest {
    @Test
    fun playsOneOfRefereesGames() {
        val rules = GalaxyRules.of(GalaxyConfig.standard().toBuilder().price(3).build())
        val match = Match.start(rules, 2).play(GalaxyAction.Jump(Galaxy.ANDROMEDA)).get()

        val after = match.play(GalaxyAction.Attack()).get()
        val hit = after.events().filterIsInstance<GalaxyEvent.ShotHit>().first()
        val enemyHealth: Int? = rules.view(after.state()).enemy().orNull?.health()
        val answer = after.play(GalaxyAction.Grab()).fold({ no -> no.code() }, { "grabbed" })

        assertEquals(hit.healthLeft, enemyHealth)
        assertEquals("enemy-alive", answer)
    }

    @Test
    fun theModRepairsCountsForbidsAndIsSaved() {
        val game = salvagers.game()
        val shopping = listOf(GalaxyAction.Give(Cargo.CRYSTAL), GalaxyAction.Buy(Ware.entries.first()))
        assertEquals("nothing-salvaged", game.start(2).playAll(shopping).left.code())

        val fight =
            listOf(
                GalaxyAction.Jump(Galaxy.ANDROMEDA),
                GalaxyAction.Damage(Target.SHIP, 20),
                GalaxyAction.Damage(Target.ENEMY, 100),
            )
        val match = game.start(2).playAll(fight).get()
        assertEquals(1, match.events().filterIsInstance<GalaxyEvent.Healed>().size)

        val save = Saves.write(game, match)
        assertEquals(Salvage(1), Saves.read(salvagers, save).get().match().state().value)
        assertContains(Saves.read(GalaxyRules.ruleSet(), save).left.message(), "'salvagers'")
        assertTrue(Laws.of(salvagers).games(10).check().states() > 100)
    }

    @Test
    fun aBrainIsALambdaAndAConfigThatLacksItIsRefusedByName() {
        val timid =
            GalaxyRules.ruleSet()
                .variant("timid")
                .define(GalaxyRules.BRAIN, "freeze") { _, _ -> EnemyMove.Wait() }
                .build()
        val config = Configs.set(GalaxyConfig.standard(), "patrol.brain=freeze", "battle.brain=freeze").get()
        val fight = listOf(GalaxyAction.Jump(Galaxy.ANDROMEDA), GalaxyAction.Attack())

        assertContains(timid.game(config).start(2).playAll(fight).get().events(), GalaxyEvent.EnemyWaited())
        assertContains(Configs.game(GalaxyRules.ruleSet(), config).left.message(), "'freeze'")
    }

    @Test
    fun theConsoleGoesOnFromItsFileAndLeavesAnotherGamesAlone(@TempDir folder: Path) {
        val file = folder.resolve("game.json")
        val shown = mutableListOf<String>()
        play(pearls, file, 1, sequenceOf("dive"), shown::add)
        play(pearls, file, 2, sequenceOf("dive"), shown::add)
        assertContains(shown.last(), "Air: 22.")

        val saved = file.readText()
        val refusal = assertFailsWith<IOException> { play(salvagers, file, 1, sequenceOf("attack"), shown::add) }
        assertContains(refusal.message.orEmpty(), "'pearls'")
        assertEquals(saved, file.readText())
    }
}
