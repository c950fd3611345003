/** How a plan stands, for the person who runs it. It gathers the answers of other packages, and has no rule of its own. */
package dev.dwp.domain.status;
