package dev.dwp.cli.architecture;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import dev.dwp.domain.base.Port;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Follows every dependency of a class through our own code, and objects to any way out but two ports. */
final class StayConfined extends ArchCondition<JavaClass> {
    private static final Set<String> ALLOWED_PORTS = Set.of("JournalReader", "ConfinedFiles");
    private static final Pattern WAY_OUT = Pattern.compile("java\\.(io|nio\\.file|nio\\.channels|net)\\..*"
            + "|java\\.lang\\.(Process\\w*|Runtime|System|ClassLoader|reflect\\..*|invoke\\.MethodHandles.*)"
            + "|java\\.time\\.(Clock|InstantSource)|java\\.util\\.(Date|Calendar|ServiceLoader)"
            + "|java\\.time\\.\\w+#(now|systemDefault)|java\\.lang\\.Class#(?!desiredAssertionStatus).*");

    private final String root;
    private final Set<JavaClass> visited = new HashSet<>();

    StayConfined(String root) {
        super(
                "reach no file, network, process, clock, environment or reflection API, and only the ports %s",
                ALLOWED_PORTS);
        this.root = root;
    }

    @Override
    public void check(JavaClass origin, ConditionEvents events) {
        if (!visited.add(origin)) {
            return;
        }
        for (JavaAccess<?> access : origin.getAccessesFromSelf()) {
            if (WAY_OUT.matcher(access.getTargetOwner().getName() + "#" + access.getName())
                    .matches()) {
                events.add(SimpleConditionEvent.violated(origin, access.getDescription()));
            }
        }
        origin.getDirectDependenciesFromSelf().forEach(dependency -> {
            JavaClass target = dependency.getTargetClass().getBaseComponentType();
            boolean otherPort = target.isAnnotatedWith(Port.class) && !ALLOWED_PORTS.contains(target.getSimpleName());
            if (otherPort || WAY_OUT.matcher(target.getName()).matches()) {
                events.add(SimpleConditionEvent.violated(origin, dependency.getDescription()));
            } else if (target.getName().startsWith(root + ".")) {
                check(target, events);
            }
        });
    }
}
