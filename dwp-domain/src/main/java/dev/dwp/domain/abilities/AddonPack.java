package dev.dwp.domain.abilities;

import dev.dwp.domain.base.Port;

/** The descriptors of the addons. */
@Port
public interface AddonPack {
    /** Opens one descriptor; if it is missing or invalid, the {@code DwpException} says where and why. */
    AddonDescriptor descriptor(AddonKey key);
}
