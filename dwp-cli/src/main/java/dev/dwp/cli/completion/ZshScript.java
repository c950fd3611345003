package dev.dwp.cli.completion;

import dev.dwp.domain.base.Shell;
import java.util.stream.Collectors;

/** The completion script for zsh. It can be evaluated, or saved as {@code _dwp} in a folder of {@code fpath}. */
final class ZshScript {
    private static final String SCRIPT = """
            #compdef dwp
            %s
            _dwp_place() {
              case $1 in
            %s    *) return 1 ;;
              esac
            }

            _dwp() {
              local verb= option= valued paths formats typed
              local -a offers
              _dwp_place ''
              for typed in ${words[2,CURRENT-1]}; do
                if [[ -n $option ]]; then
                  option=
                elif [[ $valued == *",$typed,"* ]]; then
                  option=$typed
                elif _dwp_place "${verb:+$verb }$typed"; then
                  verb=${verb:+$verb }$typed
                fi
              done
              if [[ $PREFIX != -* && $paths == *",$option,"* ]]; then
                _files
                return
              fi
              case $option in
                '') _describe dwp offers ;;
                --plan) compadd -- $(_dwp_plans) ;;
                --format) compadd -- ${=formats} ;;
                *) _message "a value for $option" ;;
              esac
            }

            if [[ $funcstack[1] == _dwp ]]; then _dwp "$@"; else compdef _dwp dwp; fi
            """;

    private ZshScript() {}

    static String of(Completions completions) {
        return SCRIPT.formatted(
                Completions.PLANS,
                completions.branches(offers -> offers.entrySet().stream()
                        .map(offer -> Shell.quote(offer.getKey() + ":" + offer.getValue()))
                        .collect(Collectors.joining("\n        ", "(", ")"))));
    }
}
