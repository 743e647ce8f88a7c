package dev.upkeep.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses UPKEEP = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/schema/generated/"))
            .importPackages("dev.upkeep");

    @Test
    void theAppHoldsNoSql() {
        noClasses()
                .that()
                .resideInAPackage("dev.upkeep.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.jooq..", "java.sql..", "javax.sql..", "org.postgresql..", "dev.upkeep.schema.generated..")
                .because("the window and the command line call the same feature classes, and so give the same answers")
                .check(UPKEEP);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.upkeep.app.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..")
                .because("commands and workers run on servers that have no display")
                .check(UPKEEP);
    }

    @Test
    void viewModelsKnowNoScene() {
        noClasses()
                .that()
                .resideInAPackage("dev.upkeep.app.ui..")
                .and()
                .haveNameMatching(".*Model(\\$.*)?")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("javafx.scene..", "javafx.stage..", "javafx.fxml..", "javafx.application.."))
                .because("a view-model is tested with hand-stepped threads and no toolkit")
                .check(UPKEEP);
    }

    @Test
    void featuresHaveNoCycles() {
        for (String level : List.of("dev.upkeep.(*)..", "dev.upkeep.app.(*)..", "dev.upkeep.app.ui.(*)..")) {
            slices().matching(level)
                    .should()
                    .beFreeOfCycles()
                    .because("a feature can be read, and changed, knowing only those below it")
                    .check(UPKEEP);
        }
    }

    @Test
    void screensStartNoThreads() {
        noClasses()
                .that()
                .resideInAPackage("dev.upkeep.app.ui..")
                .and()
                .resideOutsideOfPackage("dev.upkeep.app.ui.shell..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.Thread|java\\.util\\.concurrent\\.Executors|javafx\\.concurrent\\..*")
                .because(
                        "Background is what cancels superseded SQL, drops stale results and stops hidden screens' polling")
                .check(UPKEEP);
    }

    @Test
    void namesComeFromTheDomain() {
        noClasses()
                .should()
                .haveNameMatching(".*(Manager|Utils?|Impl|Dao)")
                .because("such a name does not say what the class is for")
                .check(UPKEEP);
    }

    @Test
    void onlyTheCommandLinePrints() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.upkeep.app", "dev.upkeep.app.cli..")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .because("scripts read standard output, and all else belongs in the log")
                .check(UPKEEP);
    }
}
