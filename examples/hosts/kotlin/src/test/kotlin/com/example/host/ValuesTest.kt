package com.example.host

import com.example.pearls.Diver
import com.example.pearls.Happening
import com.example.pearls.Pearl
import com.example.pearls.Place
import com.example.pearls.pearls
import com.fasterxml.jackson.databind.ObjectMapper
import games.referee.core.InvalidValueException
import games.referee.core.Notation
import games.referee.core.RuleSet
import games.referee.core.Rules
import games.referee.core.Status
import games.referee.core.Step
import games.referee.json.Configs
import games.referee.json.Json
import games.referee.json.JsonException
import games.referee.json.Saves
import games.referee.testkit.Laws
import games.referee.testkit.Purity
import io.vavr.collection.Vector
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

/** Kotlin's own kinds of value, in JSON, in notation and under the laws. */
class ValuesTest {
    @JvmInline value class Gold(val coins: Int)

    sealed class Order {
        object Rest : Order()

        data class March(val to: Pair<Int, Int>, internal val isForced: Boolean, private val ranks: Long) : Order()
    }

    data class Army(val orders: Map<String, Order>, val allies: Set<String>, val pay: Gold, val motto: String?) {
        val size = orders.size
    }

    data class Purse(val gold: Gold, val owner: String)

    data class Limits(val turns: Int? = 10, val name: String = "short")

    data class Row(val cells: List<Pearl?>)

    data class Trade(val price: Int, val pearls: List<Pearl>)

    data class Offer(val pearl: Pearl?)

    private inline fun <reified T : Any> assertJson(json: String, value: T) {
        assertEquals(json, Json.write(value))
        assertEquals(value, Json.read(T::class.java, json).get())
    }

    private inline fun <reified T : Any> refusalOf(json: String) = Json.read(T::class.java, json).left.message()

    @Test
    fun dataClassesObjectsAndNullsAreWrittenAndRead() {
        assertJson("""{"air":3,"place":{"type":"boat"},"banked":0,"bestHaul":null}""", Diver(3, Place.Boat, 0, null))
        assertJson<Happening>("""{"type":"searched","depth":2,"found":"black"}""", Happening.Searched(2, Pearl.BLACK))
        assertJson(
            """{"orders":{"a":{"type":"rest"},"b":{"type":"march","to":{"first":1,"second":2},"isForced":true,""" +
                """"ranks":"3"}},"allies":["x","y"],"pay":5,"motto":null}""",
            Army(mapOf("b" to Order.March(1 to 2, true, 3), "a" to Order.Rest), setOf("y", "x"), Gold(5), null),
        )
    }

    @Test
    fun nullNeverGetsIntoATypeThatForbidsIt() {
        assertEquals("place: is missing or null", refusalOf<Diver>("""{"air":3,"place":null,"banked":0}"""))
        assertContains(refusalOf<Diver>("""{"place":{"type":"boat"},"banked":0}"""), "air: is missing")
        assertContains(refusalOf<Place>("""{"type":"sea","depth":1,"bag":[null]}"""), "bag[0]: ")
        assertEquals("owner: is missing or null", refusalOf<Purse>("""{"gold":1}"""))
    }

    @Test
    fun aNullInAConfigIsNotTakenForTheDefault() {
        val ruleSet = RuleSet.builder("coin", Limits(), { Coin() }, Notation.ofRecords(Toss::class.java)).build()
        val game = ruleSet.game(Configs.read(Limits(), """{"turns": null}""").get())
        assertEquals(Limits(turns = null), Saves.read(ruleSet, Saves.write(game, game.start(1))).get().game().config())
        assertEquals(Limits(3, "long"), Configs.set(game.config(), "turns=3", "name=long").get())
        assertEquals(Limits(null, "long"), Configs.set(game.config(), "name=long").get())
        assertEquals(Limits(null, "null"), Configs.set(Limits(), "turns=null", "name=null").get())
    }

    @Test
    fun aListOfNullsIsRefusedBeforeItIsSaved() {
        val row = Row(listOf(null))
        val game = RuleSet.builder("coin", row, { Coin() }, Notation.ofRecords(Toss::class.java)).build().game()
        val refusal = assertFailsWith<JsonException> { Saves.write(game, game.start(1)) }
        assertContains(refusal.problem().message(), "cells[0]")
    }

    @Test
    fun jacksonWritesADiscoveredGameTheSameWay() {
        val mapper = ObjectMapper().findAndRegisterModules()
        val diver = pearls.game().start(1).state()
        assertEquals(Json.write(listOf(diver)), mapper.writeValueAsString(listOf(diver)))
        assertEquals(diver, mapper.readValue(Json.write(diver), Diver::class.java))
    }

    @Test
    fun aListHasANotationAndANullHasNone() {
        val trade = Trade(2, listOf(Pearl.WHITE, Pearl.BLACK))
        assertEquals("trade 2 white black", Notation.ofRecords(Trade::class.java).format(trade))
        assertEquals(trade, Notation.ofRecords(Trade::class.java).parse("trade 2 white black").get())
        val refusal =
            assertFailsWith<InvalidValueException> { Notation.ofRecords(Offer::class.java).format(Offer(null)) }
        assertEquals("pearl", refusal.path())
    }

    @Test
    fun theLawsNameTheFieldThatEqualsMisses() {
        val ruleSet = RuleSet.builder("coin", Coin(), Notation.ofRecords(Toss::class.java)).build()
        val breach = assertFailsWith<AssertionError> { Laws.of(ruleSet).check() }
        assertContains(breach.message.orEmpty(), "heads")
    }

    data object Toss

    data class Tally(val tosses: Int, val heads: List<Boolean>) {
        override fun equals(other: Any?) = other is Tally && other.tosses == tosses

        override fun hashCode() = tosses
    }

    class Coin : Rules<Tally, Toss, String>() {
        override fun setUp(step: Step<String>) = Tally(0, listOf())

        override fun status(state: Tally) = if (state.tosses < 3) Status.ONGOING else Status.DRAWN

        override fun legalActions(state: Tally) = Vector.of(Toss).filter { state.tosses < 3 }

        override fun resolve(state: Tally, action: Toss, step: Step<String>) =
            Tally(state.tosses + 1, state.heads + step.chance(1, 2))
    }

    @Test
    fun purityKnowsKotlinsOwnLibrary() {
        val breaches = assertFailsWith<AssertionError> { Purity.check("com.example.host") }.message.orEmpty()
        assertContains(breaches, "kotlin.io.ConsoleKt")
    }
}
