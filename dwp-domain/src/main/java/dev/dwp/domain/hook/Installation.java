package dev.dwp.domain.hook;

/** How a host's hooks get into a repository. */
public sealed interface Installation permits HookSettings, PluginFile {
    /** The file that holds them, from the repository's root. */
    String file();
}
