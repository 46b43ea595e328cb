package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"knightwalk/gui/internal/format"
)

// completionCommand stands in for cobra's own, which answers an unknown shell
// with the help and the status 0.
func completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:       "completion SHELL",
		Short:     "Print the script that completes commands in a shell",
		Long:      "Print the script that completes commands, flags and their values, for\n" + either(shells) + ".",
		Example:   "  source <(knightwalk completion bash)",
		ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			root, w := cmd.Root(), cmd.OutOrStdout()
			switch strings.Join(args, " ") {
			case "bash":
				return root.GenBashCompletionV2(w, true)
			case "zsh":
				return root.GenZshCompletion(w)
			case "fish":
				return root.GenFishCompletion(w, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(w)
			}
			return format.Refuse("completion needs one shell: %s", either(shells))
		},
	}
}
