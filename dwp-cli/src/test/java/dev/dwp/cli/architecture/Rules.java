package dev.dwp.cli.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Set;

/** The rules of the architecture, for the code under one root package, so that they can be tried on planted code. */
record Rules(String root) {
    ArchRule theDomainNeedsOnlyTheJdk() {
        return classes()
                .that()
                .resideInAPackage(root + ".domain..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(root + ".domain..", "java..");
    }

    /** For the use cases, and for each module of adapters. */
    ArchRule dependsOnlyOnTheDomain(String module) {
        String own = root + "." + module + "..";
        return noClasses()
                .that()
                .resideInAPackage(own)
                .should()
                .dependOnClassesThat(resideInAPackage(root + "..")
                        .and(DescribedPredicate.not(resideInAPackage(own).or(resideInAPackage(root + ".domain..")))));
    }

    /** For a program that embeds dwp, {@code Dwp.in} stands where {@code main} does. */
    ArchRule onlyMainAsksTheJvmAboutItsCaller() {
        return noClasses()
                .that()
                .resideOutsideOfPackage(root + ".conformance..")
                .and(DescribedPredicate.describe(
                        "have no main method",
                        (JavaClass type) ->
                                type.tryGetMethod("main", String[].class).isEmpty()))
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "the environment, the working directory or a standard stream",
                        access -> asksAboutCaller(access)
                                && !access.getOrigin().getFullName().startsWith(root + ".cli.api.Dwp.in(")));
    }

    ArchRule theManifestIsConfined() {
        return classes().that().resideInAPackage(root + ".domain.manifest..").should(new StayConfined(root));
    }

    private static boolean asksAboutCaller(JavaAccess<?> access) {
        return Set.of(
                        "java.lang.System.getenv",
                        "java.lang.System.in",
                        "java.lang.System.out",
                        "java.lang.System.err",
                        "java.nio.file.Path.toAbsolutePath",
                        "java.io.File.getAbsolutePath",
                        "java.io.File.getAbsoluteFile")
                .contains(access.getTargetOwner().getName() + "." + access.getName());
    }
}
