# Prints the line that zsh has after a tab. Usage: zsh -f complete.zsh FOLDER LINE
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=($1 \$fpath); autoload compinit; compinit -u -D; hitdice() { print got: \$* END }"
zpty -w shell "$2"$'\t'
zpty -r shell said '*got: [a-z]* END*'
print -r -- ${${said##*got: }%% END*}
