#!/usr/bin/env perl
# trim-wat.pl PAGE.wat PAGE.js WHOLE.wat takes out of the page's wasm, as text, what a player would download for nothing.
# A panic becomes a bare trap. WHOLE.wat keeps its message, and `boot.js` loads that one once the page has crashed.
use strict;
use warnings;

my ($wat, $js) = map { local (@ARGV, $/) = $_; scalar <> } @ARGV[0, 1];

# Each import and callback is named with a hash, which gzip cannot shrink. A serial number will do.
my (%name, $count);
s/\b(?:__wbg_\w+_[0-9a-f]{16}|__wbindgen_generic_\w+|_ZN12wasm_bindgen7convert8closures\w+)/$name{$&} ||= "_" . ++$count/ge for $wat, $js;
my $whole = $wat;

# The standard library's ways to panic, none of which returns; and the promises of Leptos's unused stream classes.
my $panics = qr/_R\w*(?:9panicking\d+(?:panic|assert_failed|begin_panic)(?!_count)|(?:unwrap|expect)_failed|_fail|panic_already)\w*/;
my $promises = qr/_ZN6js_sys7futures17future_to_promise28\S+/;
my $hook = qr/_ZN24console_error_panic_hook4hook\w+/;
$wat =~ s/^( \(func \$(?:$panics|$promises|$hook) [^\n]*\n).*?^ \)$/$1 unreachable)/gms;
$wat =~ s/^( \(func \$_ZN7tessera2ui10log_panics[^\n]*\n).*?^ \)$/$1 )/ms;

# Nothing reads where a panic happened now: the path of a source file, and each (address, length, line, column) of it.
my $segment = qr/^( \(data \S+ \(i32\.const (\d+)\) ")(.*)("\))$/m;
my %escapes = (n => "\n", r => "\r", t => "\t");
my (%data, %path_length);
while ($wat =~ /$segment/g) {
    my ($start, $bytes) = ($2, $3);
    $bytes =~ s/\\([0-9a-f]{2})|\\(.)/defined $1 ? chr hex $1 : $escapes{$2} \/\/ $2/ge;
    $data{$start} = $bytes;
}
for my $start (keys %data) {
    for (my $at = -$start % 4; $at + 16 <= length $data{$start}; $at += 4) {
        my ($address, $length) = unpack "VV", substr $data{$start}, $at, 8;
        my ($home) = grep { $address >= $_ && $address + $length < $_ + length $data{$_} } keys %data;
        next unless $home && $length < 200 && substr($data{$home}, $address - $home, $length + 1) =~ m{^[\w/.-]+\.rs\0\z};
        $path_length{$home}{$address - $home} = $length;
        substr($data{$start}, $at, 16) = "\0" x 16;
    }
}
for my $home (keys %path_length) {
    substr($data{$home}, $_, $path_length{$home}{$_}) = "\0" x $path_length{$home}{$_} for keys %{ $path_length{$home} };
}
$wat =~ s/$segment/$1 . join("", map { sprintf "\\%02x", $_ } unpack "C*", $data{$2}) . $4/ge;

for ([$ARGV[0], $wat], [$ARGV[1], $js], [$ARGV[2], $whole]) {
    open my $file, ">", $_->[0] or die "$_->[0]: $!";
    print {$file} $_->[1];
}
