#!/usr/bin/env perl
# order-functions.pl PAGE.wasm PAGE.wat prints the text of a module with like functions side by side. Gzip looks back only
# 32 KB, so this takes about 3% off the download.
use strict;
use warnings;

my ($SHINGLE, $WINDOW, $COMMON) = (6, 12_000, 60);
my ($wasm, $wat) = map { local (@ARGV, $/) = $_; scalar <> } @ARGV;

my $at = 8;
sub number {
    my ($value, $shift) = (0, 0);
    while (1) {
        my $byte = ord substr $wasm, $at++, 1;
        $value |= ($byte & 127) << $shift;
        return $value if $byte < 128;
        $shift += 7;
    }
}
my $CODE_SECTION = 10;
until (number() == $CODE_SECTION) { my $length = number(); $at += $length }
number();
my @bodies = map { my $length = number(); substr $wasm, ($at += $length) - $length, $length } 1 .. number();

# The runs of bytes in each function, without those that are everywhere.
my (@runs, %functions_with);
for my $function (0 .. $#bodies) {
    my %seen = map { substr($bodies[$function], $_, $SHINGLE) => 1 } 0 .. length($bodies[$function]) - $SHINGLE;
    push @{ $functions_with{$_} }, $function for @{ $runs[$function] = [keys %seen] };
}
my @size = map { 8 + @$_ } @runs;
@$_ = grep { @{ $functions_with{$_} } < $COMMON } @$_ for @runs;

# Next comes the function with the largest share of its runs in the window.
my (%in_window, @window, @order);
my ($bytes, @shared) = (0, (0) x @bodies);
my @left = 0 .. $#bodies;
while (@left) {
    my ($best, $most) = (0, -1);
    for (0 .. $#left) { ($best, $most) = ($_, $shared[$left[$_]] / $size[$left[$_]]) if $shared[$left[$_]] > $most * $size[$left[$_]] }
    my $next = splice @left, $best, 1;
    push @$_, $next for \@order, \@window;
    $bytes += length $bodies[$next];
    $in_window{$_}++ or do { $shared[$_]++ for @{ $functions_with{$_} } } for @{ $runs[$next] };
    while ($bytes > $WINDOW) {
        my $oldest = shift @window;
        $bytes -= length $bodies[$oldest];
        --$in_window{$_} or do { $shared[$_]-- for @{ $functions_with{$_} } } for @{ $runs[$oldest] };
    }
}

my $function = qr/^ \(func .*?^ \)\n/ms;
my @texts = $wat =~ /$function/g;
die "the text is not that of this module" if @texts != @bodies;
print $wat =~ s/$function/$texts[shift @order]/gr;
