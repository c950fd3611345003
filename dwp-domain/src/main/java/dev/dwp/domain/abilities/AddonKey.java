package dev.dwp.domain.abilities;

import dev.dwp.domain.base.Word;

/** The addons that the standard knows, in key order. */
public enum AddonKey implements Word {
    AGENTKIT,
    AI_DIFF_REVIEWER,
    DAILYBOT,
    DEPENDENCY_UPGRADE,
    DESIGN_SYSTEM,
    DEVCONTAINER,
    HERDR,
    VIM;

    @Override
    public String word() {
        return Word.super.word().replace('_', '-');
    }
}
