package dev.dwp.conformance.adapters;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dwp.conformance.data.Documents;
import dev.dwp.conformance.data.Expander;
import dev.dwp.conformance.suite.Suite;
import dev.dwp.domain.base.Digest;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.contract.ContractReader;
import dev.dwp.domain.json.CanonicalJson;
import dev.dwp.domain.json.Json;
import java.util.Map;

/** The cases' example plan, as the domain's own type. */
final class ExampleContract {
    private static final Expander DOCUMENTS =
            new Expander(Suite.load().library().documents(), Map.of(), file -> "");

    private ExampleContract() {}

    static Contract first(String title) {
        return read(DOCUMENTS.document("contract").put("title", title));
    }

    static Contract after(Contract parent) {
        return read(DOCUMENTS
                .document("contract")
                .put("revision", parent.revision() + 1)
                .put("parent_contract_id", parent.id().toString()));
    }

    private static Contract read(JsonNode document) {
        CanonicalJson digestOfThisDocument = new CanonicalJson() {
            @Override
            public Digest digest(Json value) {
                return new Digest(Documents.sha256(document));
            }

            @Override
            public byte[] document(Json value) {
                throw new UnsupportedOperationException("reading a contract writes no document");
            }
        };
        return new ContractReader(digestOfThisDocument)
                .read(Json.of(Documents.MAPPER.convertValue(document, Object.class)), "the example contract");
    }
}
