package dev.pnorm;

import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Data flows one way: query, plan, evaluator, kernels. So do the dependencies. */
class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .importUrl(Index.class.getProtectionDomain().getCodeSource().getLocation());

    /** Lowest first. */
    private static final List<String> LAYERS = List.of(
            "dev.pnorm.file",
            "dev.pnorm.kernel",
            "dev.pnorm.eval",
            "dev.pnorm.column",
            "dev.pnorm.index",
            "dev.pnorm.match",
            "dev.pnorm.search");

    @Test
    void noLayerUsesAHigherOne() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(LAYERS.subList(0, layer).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(LAYERS.get(layer))
                    .check(CORE);
        }
    }

    @Test
    void theInternalPackagesHaveNoCycle() {
        slices().matching("dev.pnorm.(*)..").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void theLayersShareThePublicValuesButNeverCallTheIndex() {
        noClasses()
                .that()
                .resideInAnyPackage(LAYERS.toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Index.class, IndexBuilder.class, PreparedSearch.class)
                .check(CORE);
    }

    @Test
    void kernelsKnowNeitherQueriesNorDocuments() {
        noClasses()
                .that()
                .resideInAPackage("dev.pnorm.kernel")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.belongToAnyOf(Query.class, Document.class, Search.class))
                .check(CORE);
    }

    @Test
    void thePublicApiNamesNoInternalType() {
        Set<String> exported = Set.of("dev.pnorm", "dev.pnorm.spi");
        List<String> leaks = CORE.stream()
                .filter(type -> exported.contains(type.getPackageName())
                        && type.getModifiers().contains(PUBLIC))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(PUBLIC))
                .filter(member -> member.getAllInvolvedRawTypes().stream()
                        .map(JavaClass::getPackageName)
                        .anyMatch(name -> name.startsWith("dev.pnorm") && !exported.contains(name)))
                .map(JavaMember::getFullName)
                .toList();
        assertEquals(List.of(), leaks);
    }

    @Test
    void theSyntaxKnowsNothingOfScoring() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.pnorm.syntax", "dev.pnorm.spi")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(LAYERS.toArray(String[]::new))
                .check(CORE);
    }
}
