package dev.dwp.cli.completion;

import dev.dwp.domain.base.Shell;

/** The completion script for bash 3.2 and later. */
final class BashScript {
    private static final String SCRIPT = """
            %s
            _dwp_place() {
              case $1 in
            %s    *) return 1 ;;
              esac
            }

            _dwp() {
              local word=${COMP_WORDS[COMP_CWORD]} verb= option= offers valued paths formats i
              _dwp_place ''
              for ((i = 1; i < COMP_CWORD; i++)); do
                if [ -n "$option" ]; then
                  option=
                elif [[ -n ${COMP_WORDS[i]} && $valued == *",${COMP_WORDS[i]},"* ]]; then
                  option=${COMP_WORDS[i]}
                elif _dwp_place "${verb:+$verb }${COMP_WORDS[i]}"; then
                  verb=${verb:+$verb }${COMP_WORDS[i]}
                fi
              done
              if [[ $word != -* && $paths == *",$option,"* ]]; then
                local IFS=$'\\n'
                compopt -o filenames 2>/dev/null
                COMPREPLY=($(compgen -f -- "$word"))
                return
              fi
              case $option in
                '') ;;
                --plan) offers=$(_dwp_plans) ;;
                --format) offers=$formats ;;
                *) offers= ;;
              esac
              COMPREPLY=($(compgen -W "$offers" -- "$word"))
            }

            complete -F _dwp dwp
            """;

    private BashScript() {}

    static String of(Completions completions) {
        return SCRIPT.formatted(
                Completions.PLANS, completions.branches(offers -> Shell.quote(String.join(" ", offers.keySet()))));
    }
}
