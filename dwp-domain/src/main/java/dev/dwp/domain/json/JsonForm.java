package dev.dwp.domain.json;

/** A value with a published JSON shape. */
public interface JsonForm {
    Json toJson();
}
