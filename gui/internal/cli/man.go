package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"knightwalk/gui/internal/format"
)

// manCommand prints the man page, for the packages. It is made from the help
// texts, so the two cannot drift apart.
func manCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "man",
		Short:  "Print the man page",
		Hidden: true,
		Args:   noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(cmd.OutOrStdout(), manPage(cmd.Root()))
			return err
		},
	}
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return format.Refuse("%s takes no arguments", cmd.CommandPath())
	}
	return nil
}

func manPage(root *cobra.Command) string {
	var b strings.Builder
	fmt.Fprintf(&b, ".TH KNIGHTWALK 1 \"\" \"Knightwalk %s\" \"User Commands\"\n", root.Version)
	fmt.Fprintf(&b, ".SH NAME\nknightwalk \\- %s\n.SH SYNOPSIS\n.nf\n%s\n", roff(root.Short), roff(root.Use))
	var commands []*cobra.Command
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			commands = append(commands, cmd)
			b.WriteString(roff(cmd.UseLine()) + "\n")
		}
	}
	b.WriteString(".fi\n.SH DESCRIPTION\n" + paragraphs(root.Long) + paragraphs(root.Example) + ".SH COMMANDS\n")
	for _, cmd := range commands {
		b.WriteString(".SS " + cmd.Name() + "\n" + paragraphs(cmd.Long))
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			value, usage := pflag.UnquoteUsage(f)
			name := strings.TrimSpace("--" + f.Name + " " + value)
			if f.Shorthand != "" {
				name = "-" + f.Shorthand + ", " + name
			}
			fmt.Fprintf(&b, ".TP\n\\fB%s\\fR\n%s\n", roff(name), roff(usage))
		})
		b.WriteString(paragraphs(cmd.Example))
	}
	return b.String()
}

// paragraphs sets help text, keeping the lines of an indented block as they are.
func paragraphs(text string) string {
	var b strings.Builder
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if strings.HasPrefix(paragraph, " ") {
			b.WriteString(".PP\n.EX\n" + roff(paragraph) + "\n.EE\n")
		} else if paragraph != "" {
			b.WriteString(".PP\n" + roff(paragraph) + "\n")
		}
	}
	return b.String()
}

// roff escapes text so that a formatter prints it as it stands.
func roff(text string) string {
	return strings.NewReplacer(
		`\`, `\e`, "-", `\-`, "'", `\(aq`, "^", `\(ha`, "×", `\(mu`, "…", `\&...`, "\n.", "\n\\&.",
	).Replace(text)
}
