//! Lets a condition test a value from the game. Rhai takes only booleans there and has no hook for other types, so
//! each tested operand is passed through an operator of ours.

use crate::game::Absent;
use rhai::{Dynamic, Engine, Position, Token};
use std::cell::RefCell;
use std::rc::Rc;

const OPERATOR: &str = "mortise_tested";
/// Tighter than `&&`, and looser than the comparisons.
const PRECEDENCE: u8 = 70;

pub fn register(engine: &mut Engine) {
    engine.register_custom_operator(OPERATOR, PRECEDENCE).expect("the name is free");
    // One side is the operand, and the other `()`.
    engine.register_fn(OPERATOR, |left: Dynamic, right: Dynamic| {
        let operand = if left.is_unit() { right } else { left };
        if operand.is::<Absent>() { Dynamic::FALSE } else { operand }
    });
    engine.register_fn("!", |_: Absent| true);
}

fn ends_operand(token: &Token) -> bool {
    use Token::*;
    matches!(token, Identifier(_) | Reserved(_) | RightParen | RightBracket | RightBrace | Unit | True | False)
        || matches!(token, IntegerConstant(_) | FloatConstant(_) | CharConstant(_) | StringConstant(_))
}

/// The source with the operator in its conditions. Lines keep their numbers.
pub fn rewrite(source: &str) -> String {
    let tokens: Rc<RefCell<Vec<(Token, Position)>>> = Rc::default();
    let (mut engine, seen) = (crate::program::bare_engine(), tokens.clone());
    // Only the parser knows where an interpolated string goes on, so the tokens are taken from it.
    #[expect(deprecated, reason = "Rhai marks its volatile functions so")]
    engine.on_parse_token(move |token, at, _| {
        seen.borrow_mut().push((token.clone(), at));
        token
    });
    drop(engine.compile(source));

    let (mut rewritten, mut copied, mut follows_operand) = (String::new(), 0, false);
    let mut characters = source.char_indices();
    let (mut line, mut column) = (1, 0);
    for (token, at) in tokens.take() {
        // Where no operand comes before it, `||` starts a closure.
        let is_binary =
            std::mem::replace(&mut follows_operand, ends_operand(&token)) && matches!(token, Token::And | Token::Or);
        if !is_binary && !matches!(token, Token::If | Token::While | Token::Until) {
            continue;
        }
        let Some((start, _)) = characters.find(|&(_, character)| {
            (line, column) = if character == '\n' { (line + 1, 0) } else { (line, column + 1) };
            (at.line(), at.position()) == (Some(line), Some(column))
        }) else {
            break;
        };
        let word = token.literal_syntax();
        if source[start..].starts_with(word) {
            rewritten += &source[copied..start];
            if is_binary {
                rewritten += &format!(" {OPERATOR} () ");
            }
            rewritten += &format!("{word} () {OPERATOR} ");
            copied = start + word.len();
        }
    }
    rewritten + &source[copied..]
}
