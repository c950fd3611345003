/** The rules that turn a short Markdown plan into a contract. */
package dev.dwp.domain.authoring;
