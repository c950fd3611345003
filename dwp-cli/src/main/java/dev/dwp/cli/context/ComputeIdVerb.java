package dev.dwp.cli.context;

import dev.dwp.adapters.fs.json.JacksonCanonicalJson;
import dev.dwp.adapters.fs.json.JsonReader;
import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.base.DwpException;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.json.JsonObject;

final class ComputeIdVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Print a contract's id.", "dwp compute-id draft.json")
                .warm()
                .argument("FILE", "The contract.");
    }

    @Override
    public int run(Call call) {
        if (!(JsonReader.read(call.path("FILE")) instanceof JsonObject contract)) {
            throw new DwpException(call.path("FILE") + ": the top level must be an object");
        }
        call.print(Contract.idOf(contract, new JacksonCanonicalJson()) + "\n");
        return Exit.DONE;
    }
}
