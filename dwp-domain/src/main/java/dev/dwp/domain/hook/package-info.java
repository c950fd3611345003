/** What a hook decides, and how each host is told. */
package dev.dwp.domain.hook;
