package dev.dwp.domain.hook;

/**
 * How a hook starts {@code dwp}.
 *
 * @param javaHome the Java for a host that was started with none on its PATH
 */
public record Launcher(String path, String javaHome) {}
