package com.example.host

import com.tngtech.archunit.core.importer.ClassFileImporter
import games.referee.dungeon.DungeonConfig
import games.referee.dungeon.DungeonRules
import games.referee.galaxy.GalaxyAction
import games.referee.galaxy.GalaxyConfig
import games.referee.galaxy.GalaxyRules
import games.referee.galaxy.GalaxyState
import games.referee.galaxy.Ship
import games.referee.tank.TankConfig
import games.referee.tank.TankRules
import games.referee.zombicide.ZombicideConfig
import games.referee.zombicide.ZombicideRules
import io.vavr.control.Option
import java.io.File
import java.lang.module.ModuleFinder
import java.lang.reflect.Member
import java.lang.reflect.Modifier
import kotlin.io.path.Path
import kotlin.reflect.typeOf
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNotEquals
import org.jspecify.annotations.NullMarked

/** How Referee's API looks from Kotlin. */
class ApiTest {
    private inline fun <reified T> typeSeen(value: T) = typeOf<T>()

    @Test
    fun nullnessIsSeen() {
        val game = GalaxyRules.ruleSet().game()
        val match = game.start(1)
        assertEquals(typeOf<GalaxyState>(), typeSeen(match.state()))
        assertEquals(typeOf<String>(), typeSeen(match.play(GalaxyAction.Grab()).left.message()))
        assertEquals(typeOf<GalaxyConfig>(), typeSeen(game.config().toBuilder().price(3).build()))
        assertEquals(typeOf<Option<Ship>>(), typeSeen(GalaxyRules.standard().view(match.state()).enemy()))
        // Java that says nothing of null gives a platform type, which is neither.
        assertNotEquals(typeOf<String>(), typeSeen(System.lineSeparator()))
    }

    @Test
    fun aNullableValueBecomesAnOption() {
        fun patrolWith(brain: String?) = GalaxyConfig.standard().patrol().toBuilder().brain(Option.of(brain)).build()
        assertEquals(listOf("sly", null), listOf("sly", null).map { patrolWith(it).brain().orNull })
    }

    @Test
    fun everyPackageIsNullMarked() {
        val packages = api.map { it.getPackage() }.distinct()
        assertEquals(12, packages.size)
        assertEquals(listOf(), packages.filterNot { it.isAnnotationPresent(NullMarked::class.java) })
    }

    @Test
    fun theOnlyNameThatIsAKeywordHasAnother() {
        val keywords = setOf("as", "fun", "in", "is", "object", "typealias", "typeof", "val", "var", "when")
        val members = api.flatMap { listOf<Member>(*it.declaredMethods, *it.declaredFields) }
        val clashes = members.filter { it.name in keywords && !Modifier.isPrivate(it.modifiers) }
        assertEquals(listOf("Scenario.when"), clashes.map { "${it.declaringClass.simpleName}.${it.name}" })
    }

    /** A builder inherits its methods from a generated class that is not public. */
    @Test
    fun everyGamesBuildersCanBeCalled() {
        val dungeon = DungeonConfig.standard()
        val tank = TankConfig.standard()
        val zombicide = ZombicideConfig.standard()
        assertEquals(dungeon, DungeonRules.ruleSet().game(DungeonConfig.builder().from(dungeon).build()).config())
        assertEquals(tank, TankRules.ruleSet().game(tank.toBuilder().build()).config())
        assertEquals(2, ZombicideRules.of(zombicide.toBuilder().zombieDamage(2).build()).config().zombieDamage())
    }

    private companion object {
        /** The public types of the packages that the jars export to all. */
        val api: List<Class<*>> by lazy {
            val all = ClassFileImporter().importPackages("games.referee")
            val jars = System.getProperty("java.class.path").split(File.pathSeparator).filter { it.endsWith(".jar") }
            val exported =
                jars
                    .flatMap { ModuleFinder.of(Path(it)).findAll() }
                    .flatMap { it.descriptor().exports() }
                    .filterNot { it.isQualified }
                    .map { it.source() }
            all.filter { it.packageName in exported }.map { it.reflect() }.filter { Modifier.isPublic(it.modifiers) }
        }
    }
}
